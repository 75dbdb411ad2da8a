#!/bin/sh
# compare.sh EXAMPLES GO COMMAND...: checks that COMMAND, the loggroup example, prints what its twin
# in Go does, in at most 1.3 times the lines. It writes in the current folder.
set -eu
examples=$1 sample=$1/loggroup.log
GOCACHE=$PWD/go-cache CGO_ENABLED=0 "$2" build -o twin "$examples/loggroup.go"
shift 2

# outcome COMMAND...: what it prints for input.log and $top, and its exit status.
outcome() { { "$@" "$top" <input.log 2>&1 || echo "exit $?"; } | tr -d '\r'; }

# expect TEXT COMMAND...: the two programs agree on the standard input, and print TEXT among the rest.
expect() {
    text=$1
    shift
    cat >input.log
    outcome ./twin >go.out
    outcome "$@" | diff go.out -
    grep -qF -e "$text" go.out || { echo "no \"$text\" in:" && cat go.out && exit 1; }
}

top=100
expect '   870 ms, worst   3004  shop POST /checkout  2xx:4 3xx:1 4xx:2 5xx:1' "$@" <"$sample"
cp go.out clean.out
{ printf '\357\273\277' && awk '{ printf "%s\r\n\r\n", $0 }' "$sample"; } | expect routes "$@"
diff clean.out go.out
printf 'a|b|200|1\na|b|200|3' | expect '     3 ms' "$@"
: | expect '0 routes' "$@"
awk 'BEGIN { for (i = 0; i < 20000; i++)
    print "s" i % 7, "| /" i * i % 9973, "|", 100 + i % 500, "|", i * 31 % 1009 }' |
    expect 'more than once' "$@"

printf '\na|b|200\n' | expect 'line 2: want service' "$@"
printf 'a|b|2xx|1\n' | expect 'line 1: want a status' "$@"
printf 'a|b|200|1.5\n' | expect 'line 1: want a whole number' "$@"
printf 'a|\033[2J|200|1\n' | expect 'line 1: want UTF-8' "$@"
printf '# CR only\ra|b|200|1\r' | expect 'line 1: want UTF-8' "$@"
top=2
expect '10 routes, 7 requested' "$@" <"$sample"
[ "$(wc -l <go.out)" -eq 3 ]
top=none
expect 'exit 2' "$@" <"$sample"

c_lines=$(grep -c . "$examples/loggroup.c") go_lines=$(grep -c . "$examples/loggroup.go")
echo "$c_lines lines of C, $go_lines of Go"
[ $((c_lines * 10)) -le $((go_lines * 13)) ]
