#!/bin/bash
# size.sh ARGUMENT...: links wordcount.c with --gc-sections and these arguments, which name the
# library. It prints the program's text, as `size` counts it, and fails if that is too large.
set -euo pipefail
most=56000
program=$(mktemp)
trap 'rm -f "$program"' EXIT
${CC:-cc} -O2 "$(dirname "$0")/wordcount.c" "$@" -Wl,--gc-sections -o "$program"
[ "$(echo go gopher go | "$program" | sort | xargs)" = "go 2 gopher 1" ]
bytes=$(size "$program" | awk 'NR == 2 { print $1 }')
echo "The word count has $bytes bytes of text, and may have $most."
[ "$bytes" -le $most ]
