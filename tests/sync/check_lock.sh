#!/bin/sh
# check_lock.sh FOLDER: checks every state of lock.pml, and that each fault planted in it is found.
set -eu
model=$(cd "$(dirname "$0")" && pwd)/lock.pml
mkdir -p "$1"
cd "$1"
cp "$model" .

# expect FAULT TEXT: the search, which must not be cut short by its depth, reports this text.
expect() {
    spin -DFAULT="$1" -a lock.pml
    gcc -O"$([ "$1" = 0 ] && echo 1 || echo 0)" -w -DSAFETY -DBFS -DMEMLIM=2000 -o pan pan.c
    ./pan -n >"report.$1" || true
    if ! grep -qF "$2" "report.$1" || { [ "$1" = 0 ] && grep -q 'not completed\|too small' report.0; }; then
        cat "report.$1" >&2
        echo "lock model, fault $1: expected \"$2\"" >&2
        exit 1
    fi
}

expect 0 'errors: 0'
expect 1 'assertion violated (passes<=1)'
expect 2 'invalid end'
expect 3 'assertion violated'
expect 4 'assertion violated'
echo "lock model: $(awk '/states, stored/ { print $1 }' report.0) states are sound; 4 planted faults were found"
