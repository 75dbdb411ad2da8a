#!/bin/bash
# routes.sh [ROUTE...]: takes each way into a user's program, in a folder outside the checkout and
# starting from what `make dist` made. Each builds the word count and runs it.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
all=(pkg_config shared_libraries find_package core_only cgo fetch_content add_subdirectory debian
    two_files plain_make set_up)
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
unset LD_LIBRARY_PATH PKG_CONFIG_PATH MAKEFLAGS LOCKS INSTALL_PACKAGES

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tar -xzf "$root"/dist/gobits-*.tar.gz -C "$work"
source=$(echo "$work"/gobits-*)
version=${source##*-}
prefix=$work/moved

counts_words() {
    printf 'b a b\nc b a\n' | "$@" - | sed '/^$/,$d' | cmp - <(printf '%7d %s\n' 3 b 2 a 1 c)
}
uses_extensions() { [ "$("$1")" = "CAFÉ $version" ]; }
needs() { objdump -p "$1" | awk '$1 == "NEEDED" { print $2 }' | sort | xargs; }
fails_with() {
    local cause=$1
    shift
    if "$@" >error 2>&1; then return 1; fi
    grep "$cause" error
}
checks_no_invariants() { [[ $(nm --undefined-only "$@") != *go_assertion_failed_* ]]; }
consumer() { cmake -S . -B build "$@" && cmake --build build -j "$jobs"; }
# Every search for a header or a library is sent to an empty folder.
bare_machine=(-DCMAKE_FIND_ROOT_PATH="$work/empty" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY}=ONLY)

# Makes the machine seem a fresh Debian, to a user who is not root. sudo and apt then only add their
# command lines to the file `calls`.
pretend_fresh_debian() {
    mkdir mocks
    for command in sudo apt apt-get; do
        printf '#!/bin/sh\necho %s "$@" >>"%s"\n' $command "$PWD/calls" >mocks/$command
    done
    printf '#!/bin/sh\nexit 1\n' >mocks/dpkg-query
    printf '#!/bin/sh\necho 1000\n' >mocks/id
    chmod +x mocks/*
    PATH=$PWD/mocks:$PATH
}

# A shared library calls nothing newer than the glibc that the manual names. That also rules out the
# functions that were in libpthread, which glibc dates from 2.34. The __isoc23_ functions are new
# names that the headers of glibc 2.38 give to old ones, and fstat was a wrapper until 2.33.
fits_the_least_glibc() {
    local least=$(grep -oP 'glibc \K[0-9.]+(?= or later)' "$source/docs/install.md")
    objdump -T "$1" | grep -vE '__isoc23_| fstat(64)?$' | grep -oP 'GLIBC_\K[0-9.]+' >versions
    [ "$({ cat versions && echo "$least"; } | sort -V | tail -n 1)" = "$least" ]
}

# Installs the tarball under DESTDIR, once, and then moves the tree, so that no recorded path works.
# It is not optimised, to save time: the Debian package is.
installed() {
    export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    [ ! -d "$prefix" ] || return 0
    cp -r "$source" "$work/building"
    CMAKE_BUILD_TYPE=None \
        make -C "$work/building" install PREFIX="$work/my prefix" DESTDIR="$work/stage" JOBS="$jobs"
    [ ! -e "$work/my prefix" ]
    mv "$work/stage$work/my prefix" "$prefix"
    rm -r "$work/building"
}

route_pkg_config() {
    installed
    [ "$(pkg-config --modversion gobits)" = "$version" ]
    [ "$("$prefix/bin/gobits" --version)" = "gobits $version" ]
    cc wordfreq.c $(pkg-config --cflags --libs gobits) -o shared
    counts_words ./shared
    checks_no_invariants shared "$prefix/lib/libgobits.a"
    [[ $(needs shared) == *libgobits.so* ]]
    cc -static wordfreq.c $(pkg-config --static --cflags --libs gobits) -o static
    counts_words ./static
    cc extensions.c $(pkg-config --cflags --libs gobits-unicode gobits-gc) -o shared
    uses_extensions ./shared
    cc -static extensions.c $(pkg-config --static --cflags --libs gobits-unicode gobits-gc) -o static
    uses_extensions ./static
}

route_shared_libraries() {
    installed
    for library in libgobits libgobits-unicode libgobits-gc; do
        objdump -p "$prefix/lib/$library.so" | grep -x " *SONAME *$library.so.${version%.*}"
    done
    # The loader is part of libc, and finds thread-local variables.
    [[ $(needs "$prefix/lib/libgobits.so") =~ ^(ld[^ ]*\ )?libc\.so\.6$ ]]
    fits_the_least_glibc "$prefix/lib/libgobits.so"
    python3 -B "$root/tests/packaging/exports.py" "$prefix"
    cc -shared -Wl,--whole-archive "$prefix/lib/libgobits.a" -Wl,--no-whole-archive -o plugin.so
}

route_find_package() {
    installed
    consumer -DCMAKE_PREFIX_PATH="$prefix" -DWANTED_VERSION="${version%.*}" -DCOMPONENTS='unicode;gc'
    counts_words build/wordfreq
    counts_words build/wordfreq_shared
    [[ $(needs build/wordfreq) =~ ^(ld[^ ]*\ )?libc\.so\.6$ ]]
    [[ $(needs build/wordfreq_shared) == *libgobits.so* ]]
    uses_extensions build/extensions
    uses_extensions build/extensions_shared
    fails_with 'requested version "99"' consumer -DWANTED_VERSION=99
    fails_with 'requested version "0.1"' consumer -DWANTED_VERSION=0.1
}

route_core_only() {
    installed
    consumer -DCMAKE_PREFIX_PATH="$prefix" "${bare_machine[@]}"
    counts_words build/wordfreq
    [ ! -e build/extensions ]
    fails_with 'The component gc is not available' consumer -DCOMPONENTS=gc
}

route_cgo() {
    installed
    export GOCACHE=$root/build/go-cache GOPROXY=off
    # Go 1.21 moved the full pointer check from run time to build time.
    if GOEXPERIMENT=cgocheck2 go env GOARCH; then
        export GOEXPERIMENT=cgocheck2
    else
        export GODEBUG=cgocheck=2
    fi
    (cd "$source/examples/cgo" && go vet . && go run .) | cmp - <(printf '%s\n' 'commonest: to' \
        'unique: [1 2 3]' 'appended: [1 2 3 4] [1 2 3 4 5]' 'labels: item 1, item 2, item 3')
}

builds_only_the_library() {
    counts_words build/wordfreq
    checks_no_invariants $(find build -name '*.o')
    [ "$(find build -name 'lib*.a' -printf '%f\n' -o -name 'lib*.so*' -print)" = libgobits.a ]
    [ -z "$(find build -name '*.o' ! -path '*/gobits.dir/*' ! -path '*/wordfreq.dir/*')" ]
    [ "$(grep -c 'CMAKE_CXX_COMPILER:' build/CMakeCache.txt)" = 0 ]
    cmake --install build --prefix "$PWD/user"
    [ ! -e user ]
}

route_fetch_content() {
    cp -r "$source" origin
    git -C origin init -q -b main
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.invalid commit -q -m test
    consumer -DGIT_URL="file://$PWD/origin" "${bare_machine[@]}"
    builds_only_the_library
}

route_add_subdirectory() {
    consumer -DSUBDIRECTORY="$source" "${bare_machine[@]}"
    builds_only_the_library
    consumer -DGOBITS_BUILD_{UNICODE,GC}=ON -U 'CMAKE_FIND_ROOT_PATH*'
    uses_extensions build/extensions
}

# The package is unpacked, so as to leave the machine as it was.
route_debian() {
    local deb=("$root"/dist/gobits_"$version"_*.deb)
    for package in libc6 libutf8proc-dev libgc-dev libjansson; do
        dpkg-deb --field "$deb" Depends | grep -F "$package"
    done
    apt-get install --simulate --reinstall "$deb"
    lintian --fail-on error "$deb"
    dpkg-deb --extract "$deb" package
    [ -s package/usr/share/man/man1/gobits.1.gz ]
    export PKG_CONFIG_PATH=$(dirname "$PWD"/package/usr/lib/*/pkgconfig/gobits.pc)
    "$root/tests/packaging/size.sh" $(pkg-config --cflags gobits) package/usr/lib/*/libgobits.a
    cc wordfreq.c $(pkg-config --cflags --libs gobits) -o shared
    counts_words env LD_LIBRARY_PATH="$PKG_CONFIG_PATH/.." ./shared
    consumer -DCMAKE_PREFIX_PATH="$PWD/package/usr" -DCOMPONENTS='unicode;gc'
    counts_words build/wordfreq
    uses_extensions build/extensions_shared
    [ "$(package/usr/bin/gobits --version)" = "gobits $version" ]
}

route_two_files() {
    cp "$root"/dist/gobits.[ch] .
    local strict='-std=c11 -O2 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror'
    for compile in cc 'cc -std=c11' "gcc $strict" "clang $strict" 'tcc -Wall -Werror'; do
        $compile -I. wordfreq.c gobits.c -o wordfreq
        counts_words ./wordfreq
    done
    "$root/tests/packaging/size.sh" -ffunction-sections -fdata-sections -I. gobits.c
    g++ -xc++ -fsyntax-only -Wall -Werror gobits.h
    cc -shared -fPIC gobits.c -o two_files.so
    fits_the_least_glibc two_files.so
}

# Plain make installs no package. It builds what it can, names the rest, and looks again next time.
route_plain_make() {
    pretend_fresh_debian
    cp -r "$source" tree
    mkdir found
    echo "set(CMAKE_FIND_ROOT_PATH $PWD/found)" >bare.cmake
    printf 'set(CMAKE_FIND_ROOT_PATH_MODE_%s ONLY)\n' INCLUDE LIBRARY >>bare.cmake
    export CMAKE_TOOLCHAIN_FILE=$PWD/bare.cmake CMAKE_BUILD_TYPE=None

    make -C tree JOBS="$jobs" 2>said
    grep 'Left out: gobits-unicode.*libutf8proc-dev' said
    grep 'Left out: gobits-gc.*libgc-dev' said
    grep 'Left out: the gobits command.*libjansson-dev' said

    mkdir -p found/usr/{include,lib}
    ln -s /usr/include/gc found/usr/include
    ln -s "$(cc -print-file-name=libgc.so)" found/usr/lib
    make -C tree install PREFIX="$PWD/user" JOBS="$jobs" 2>said
    [ "$(grep -c 'Left out' said)" = 2 ]
    [[ -e user/lib/libgobits-gc.so && ! -e user/lib/libgobits-unicode.so && ! -e user/bin ]]
    cc wordfreq.c $(PKG_CONFIG_PATH=user/lib/pkgconfig pkg-config --cflags --libs gobits) -o shared
    counts_words ./shared
    [ ! -e calls ]
}

# make demo and make test set a machine up with sudo, unless told not to.
route_set_up() {
    pretend_fresh_debian
    cp -r "$source" tree
    # What follows the set-up is tested elsewhere: `false` in place of CMake stops each goal there.
    ln -s "$(type -P false)" mocks/cmake
    for goal in demo test; do
        fails_with 'This needs these Debian packages.* cmake' make -C tree $goal INSTALL_PACKAGES=no
        fails_with 'must be yes or no' make -C tree $goal INSTALL_PACKAGES=nope
        [ ! -e calls ]
        fails_with 'Installing with sudo' make -C tree $goal
        grep '^sudo .*apt-get install .* cmake' calls
        mv calls $goal.calls
    done
    grep libcmocka-dev test.calls
}

[ $# -gt 0 ] || set -- "${all[@]}"
failed=()
set +e # inside `if` or before `||`, a failing step would not end its subshell
for route; do
    [[ " ${all[*]} " == *" $route "* ]] || { echo "$route is none of: ${all[*]}" >&2; exit 2; }
    echo "== $route"
    (
        set -ex
        cp -r "$source/tests/packaging/consumer" "$work/$route"
        cd "$work/$route"
        cp "$source/examples/wordfreq.c" .
        "route_$route"
    ) >"$work/log" 2>&1
    [ $? = 0 ] || { tail -n 40 "$work/log" >&2; failed+=("$route"); }
done
[ ${#failed[@]} = 0 ] || { echo "Failed: ${failed[*]}" >&2; exit 1; }
