#!/bin/sh
# compare.sh EXAMPLES GO LOGINS PEAK [N LIMIT]: checks that LOGINS, the example, prints what its twin
# in Go does, in at most 1.2 times the lines. Its peak memory after 10 N requests must be within 10%
# of that after N, and below the twin's. It writes in the current folder.
set -eu
examples=$1 logins=$3 peak=$4 n=${5:-150000} limit=${6:-20000}
GOCACHE=$PWD/go-cache CGO_ENABLED=0 "$2" build -o twin "$examples/logins.go"

outcome() { "$@" 2>&1 || echo "exit $?"; }

# expect PATTERN ARGUMENT...: the two programs agree, and what they print matches PATTERN.
expect() {
    pattern=$1
    shift
    outcome ./twin "$@" >go.out
    outcome "$logins" "$@" | diff go.out -
    grep -q -e "$pattern" go.out || { echo "no \"$pattern\" in:" && cat go.out && exit 1; }
}

expect '^[1-9][0-9]* replaced, [1-9][0-9]* expired, [1-9][0-9]* evicted$' 50000 1000
expect '^1 logins' 1000 1
expect '^0 logins hold 0 bytes' 0
expect 'exit 2'
expect 'exit 2' many
expect 'exit 2' -1
expect 'exit 2' 10 0
expect 'exit 2' 10 10000001
expect 'exit 2' 1 2 3

"$peak" "$logins" "$n" "$limit" >short.out
"$peak" "$logins" $((10 * n)) "$limit" >long.out
"$peak" ./twin $((10 * n)) "$limit" >go.out
[ "$(sed '$d' long.out)" = "$(sed '$d' go.out)" ]
short=$(tail -n 1 short.out) long=$(tail -n 1 long.out) go=$(tail -n 1 go.out)
echo "peak KiB: $short after $n requests, $long after $((10 * n)), and $go in Go"
[ $((long * 10)) -le $((short * 11)) ]
[ "$long" -lt "$go" ]

c_lines=$(grep -c . "$examples/logins.c") go_lines=$(grep -c . "$examples/logins.go")
echo "$c_lines lines of C, $go_lines of Go"
[ $((c_lines * 10)) -le $((go_lines * 12)) ]
! grep -E '\<(malloc|calloc|realloc|strdup|free)\(' "$examples/logins.c"
