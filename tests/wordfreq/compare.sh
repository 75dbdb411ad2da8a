#!/bin/sh
# compare.sh ROOT COMMAND...: holds the word count to `sort | uniq -c`, on the project's own headers
# or on the ASCII file that $TEXT names, and then tries awkward input.
set -eu
export LC_ALL=C
root=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

text=${TEXT:-$work/text}
[ -n "${TEXT:-}" ] || find "$root/include" -name '*.h' -exec cat {} + | tr -cd '\n -~' >"$text"
tr -s '[:space:]' '\n' <"$text" | grep . | sort | uniq -c | sort -k1,1nr -k2 >"$work/expected"
"$@" "$text" 0 | tr -d '\r' | sed '/^$/,$d' | cmp - "$work/expected"
test "$(wc -l <"$work/expected")" -gt 1000

printf '\357\273\277b\r\n\r\n\033[2J\377 b' | "$@" - | tr -d '\r' | sed '/^$/,$d' >"$work/awkward"
printf '      2 b\n      1 \\x1b[2J\\xff\n' | cmp - "$work/awkward"

refuses() {
    cause=$1 status=0
    shift
    "$@" 2>"$work/error" || status=$?
    test $status = 2 && grep -q "$cause" "$work/error"
}
printf '\377\376a\0' >"$work/wide"
refuses UTF-16 "$@" "$work/wide"
refuses 'absent: No such file' "$@" "$work/absent"
refuses usage "$@" "$text" ten
