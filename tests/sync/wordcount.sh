#!/bin/sh
# wordcount.sh ROOT COMMAND...: the example must agree with `sort | uniq -c` on any number of threads.
set -eu
export LC_ALL=C
root=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cat "$root"/src/map/*.c | tr -cd '\n -~' >"$work/text"
tr ' ' '\n' <"$work/text" | grep . | sort | uniq -c | sort -k1,1nr -k2 >"$work/expected"
test "$(wc -l <"$work/expected")" -gt 1000
for threads in 1 3 32; do
    "$@" "$work/text" $threads >"$work/got"
    cmp "$work/got" "$work/expected"
done

# counts_as INPUT OUTPUT COMMAND...: the two are formats for printf. There are more threads than words.
counts_as() {
    printf "$1" >"$work/text"
    printf "$2" >"$work/expected"
    shift 2
    "$@" "$work/text" 9 >"$work/got"
    cmp "$work/got" "$work/expected"
}
counts_as '' '' "$@"
counts_as 'unbroken' '      1 unbroken\n' "$@"
counts_as '\357\273\277b\r\n\033c\377 b' '      2 b\n      1 \357\277\275c\357\277\275\n' "$@"

printf '\377\376a\0' >"$work/wide"
for case in 'UTF-16:wide:1' 'No such file:absent:1' 'usage:text:0' 'usage:text:many'; do
    rest=${case#*:} status=0
    "$@" "$work/${rest%:*}" "${rest#*:}" 2>"$work/error" || status=$?
    test $status = 2
    grep -q "${case%%:*}" "$work/error"
done
