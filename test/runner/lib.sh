# shellcheck shell=bash
# What the tests of `reprise test` and `reprise update` share.

# shellcheck source=test/support/probe.sh
. "$(dirname "${BASH_SOURCE[0]}")/../support/probe.sh"

# 600 iterations, with keyframes after 249 and 499, and screenshots at 0, 200, 499 and 599.
record_walk() {
    probe_recording walk.rpr '10 key down Return' '11 key up Return' '200 mark door' \
        '290 mouse move 12 8' '400 key down A' '600 end'
}

suite() {
    run "$REPRISE" test --plugin "$PROBE" "$@"
}

# write_game FILE.c FAULT: the probe's source with a fault of its own, whatever the environment says.
write_game() {
    printf '%s\n' '#include <stdlib.h>' "#define getenv(name) \"$2\"" \
        "#include \"$SOURCE_DIR/test/support/probe.c\"" >"$1"
}

# Its `make` builds game.so from game.c.
write_makefile() {
    printf 'all:\n\tcc -shared -fPIC -I"%s/include" game.c -o game.so\n' "$SOURCE_DIR" >Makefile
}

# Writes ./good, a Reprise in which the probe has no fault.
write_good_build() {
    printf '#!/bin/sh\nexec env -u PROBE_FAULT "%s"\n' "$REPRISE" >good
    chmod +x good
}
