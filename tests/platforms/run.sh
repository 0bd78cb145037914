#!/usr/bin/env bash
# run.sh DIRECTORY JOBS NAME: builds and tests for one other platform, on x86-64 Debian.
set -euo pipefail
cd "$(dirname "$0")/../.."

mkdir -p "$1"
directory=$(realpath "$1") jobs=$2 name=$3
build=$directory/$name
prefix=$build-prefix # for cmocka, and whatever else the platform lacks

# An apt with its own lists, since the system's has neither sources nor other architectures.
fetch() (
    mkdir -p "$directory/apt/lists/partial"
    cd "$directory/apt"
    read -r mirror suite < <(apt-cache madison libcmocka-dev | awk '/Packages$/ { print $5, $6 }')
    printf '%s %s %s\n' deb "$mirror" "${suite/\// }" deb-src "$mirror" "${suite/\// }" >sources.list
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD"
        -o APT::Architecture=arm64 -o APT::Architectures=arm64)
    "${apt[@]}" update
    "${apt[@]}" "$@"
)

# build_cmocka CMAKE_SYSTEM_NAME
build_cmocka() {
    [[ ! -f $prefix/lib/pkgconfig/cmocka.pc ]] || return 0
    if [[ ! -d $directory/cmocka ]]; then
        fetch source --download-only cmocka
        tar -xf "$directory"/apt/cmocka_*.orig.tar.xz -C "$directory" --transform 's,^[^/]*,cmocka,'
    fi
    cmake -G Ninja -S "$directory/cmocka" -B "$prefix/work" -DCMAKE_SYSTEM_NAME="$1" \
        -DCMAKE_C_COMPILER="$(get_compiler)" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_LIBDIR=lib -DWITH_EXAMPLES=OFF >/dev/null
    ninja -C "$prefix/work" install >/dev/null
}

# Prints the cross file's compiler and its arguments as a CMake list.
get_compiler() {
    sed -n "/^c = /{ s/^c = \['//; s/'\]$//; s/', '/;/g; p; }" "tests/platforms/$name.ini"
}

test_the_library() {
    [[ -f $build/build.ninja ]] ||
        PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig meson setup "$build" -Dtests=enabled -Dwerror=true \
            --cross-file "tests/platforms/$name.ini" --prefix "$prefix" --libdir lib
    ninja -C "$build" -j "$jobs"
    LD_LIBRARY_PATH=$prefix/lib \
        meson test -C "$build" --no-rebuild --print-errorlogs --num-processes "$jobs" -t 10
}

# test_the_command [EMULATOR]. The tests find the examples beside the command's directory.
test_the_command() {
    local program
    mkdir -p "$build/wrapped/cli"
    while read -r program; do
        printf '#!/bin/sh\nexec %s "%s" "$@"\n' "${1:-}" "$build/examples/$program" |
            install /dev/stdin "$build/wrapped/$program"
    done < <(find "$build/examples" -type f -executable -printf '%P\n')
    BICOMM=$build/wrapped/cli/bicomm python3 -B -m unittest discover --start-directory tests/cli
}

# The suites link the library's objects, so this is what exercises the installed DLL.
test_the_dll() {
    meson install -C "$build" --no-rebuild --quiet
    diff <(objdump -p "$prefix"/bin/libbicomm-*.dll | awk '/DLL Name/ { print $3 }' | sort) \
        <(printf '%s\n' KERNEL32.dll msvcrt.dll)
    cmake -G Ninja -S tests/install/cmake -B "$build/consumer" -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_C_COMPILER="$(get_compiler)" -DCMAKE_PREFIX_PATH="$prefix" \
        -DSOURCE="$PWD/tests/platforms/dll.c"
    ninja -C "$build/consumer"
    cp examples/data/southern_women.tsv "$build/Δ.tsv"
    for program in "$build"/consumer/*.exe; do
        (cd "$build" && wine "$program") | grep 'Q_b = 0.345537' # 2737 / 7921
    done
}

case $name in
gcc | clang)
    export CC=${name/clang/clang-22} BICOMM_BUILD=$build
    ./dev build -Dwerror=true
    ./dev test
    ;;
musl)
    build_cmocka Linux
    test_the_library
    test_the_command
    ;;
aarch64)
    # The cross compiler's C library comes without iconv's converters.
    if [[ ! -d $prefix/root ]]; then
        fetch download libc6
        mkdir -p "$prefix"
        dpkg-deb --extract "$directory"/apt/libc6_*_arm64.deb "$prefix/root"
    fi
    export QEMU_LD_PREFIX=$prefix/root
    build_cmocka Linux
    test_the_library
    test_the_command qemu-aarch64
    ;;
windows)
    # Some suites use pthreads themselves, and so need MinGW's DLL.
    pthreads=$(dirname "$(x86_64-w64-mingw32-gcc -print-file-name=libwinpthread-1.dll)")
    export WINEPREFIX=$prefix/wine WINEDEBUG=-all WINEPATH="$prefix/bin;$pthreads" LC_ALL=C.UTF-8
    build_cmocka Windows
    wine wineboot --init
    trap 'wineserver --wait' EXIT
    test_the_library
    test_the_dll
    ;;
*)
    echo "dev: the platforms are gcc, clang, musl, aarch64 and windows, not $name" >&2
    exit 2
    ;;
esac
echo "dev: $name passed"
