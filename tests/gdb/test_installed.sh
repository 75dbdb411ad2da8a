#!/bin/sh
# test_installed.sh BUILD_DIR PREFIX: the installed command runs, and the printers load by themselves
# with the shared library.
set -eu
here=$(dirname "$0")
export PREFIX="$2" SUBJECT="$1/shared_subject"
cmake --install "$1" >/dev/null
"$PREFIX/bin/gobits" map --range 50 | grep -q '^count  *50$'
diff -r "$here/../../tools/gdb" "$PREFIX/share/gobits"
cc -g -I"$PREFIX/include" "$here/subject.c" -L"$PREFIX/lib" -Wl,-rpath,"$PREFIX/lib" -lgobits -o "$SUBJECT"
python3 -B "$here/test_printers.py"
