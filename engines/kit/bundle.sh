#!/bin/sh
# bundle.sh NAME FILE...: prints the C source of a table that holds the files. See bundle.h.
set -eu

echo '#include "engines/kit/bundle.h"'
echo "const bundled_file $1[] = {"
shift
for file; do
    echo "{\"${file##*/}\", {(const uint8_t[]){"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo "0}, $(wc -c <"$file")}},"
done
echo '{0}};'
