#!/bin/sh
# bundle.sh FILE...: prints the C source that compiles the files of the show into the engine.
set -eu

echo '#include "engines/demo/production.h"'
echo 'const bundled_file demo_bundle[] = {'
for file; do
    echo "{\"${file##*/}\", {(const uint8_t[]){"
    od -A n -v -t u1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo "0}, $(wc -c <"$file")}},"
done
echo '{0}};'
