# shellcheck shell=bash
# What the tests of the headers share.
# shellcheck source=test/support/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../support/lib.sh"

readonly STRICT=(-Wall -Wextra -Wconversion -pedantic -Werror "-I$SOURCE_DIR/include"
    "-I$BUILD_DIR/include")

# compile_header NAME FLAGS...: alone, as C99 and as C++.
compile_header() {
    local language
    echo "#include <reprise/$1>" >use.c
    for language in 'cc -std=c99 -Wdeclaration-after-statement' 'c++ -x c++ -std=c++11' 'c++ -x c++ -std=c++17'; do
        $language "${STRICT[@]}" "${@:2}" -fsyntax-only use.c
    done
}
