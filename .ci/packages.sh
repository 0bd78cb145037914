# shellcheck shell=bash
# The Debian packages behind each command of ./dev, and how they are installed. To be sourced.

packages_for() {
    local build="gcc libc6-dev meson ninja-build"
    local test="$build g++ pkg-config libcmocka-dev python3"
    local cross="$test cmake xz-utils"
    case $1 in
    demo) echo "$build" ;;
    build) echo "$test" ;;
    test) echo "$test cmake mandoc chromium" ;;
    lint) echo "$test git clang-format-22 clang-tidy-22 shellcheck" ;;
    format) echo git clang-format-22 ;;
    sanitize) echo "$test clang-22 libclang-rt-22-dev llvm-22" ;;
    coverage) echo "$test" ;;
    valgrind) echo "$test valgrind" ;;
    docs) echo doxygen ;;
    abi) echo "$build python3 abigail-tools" ;;
    bindings)
        echo "$test make clang-tidy-22 rustc libigraph-dev libopenmpi-dev openmpi-bin" \
            git devscripts r-base-core r-cran-matrix
        ;;
    package) echo r-base-core ;;
    consumers) echo "$build git" ;;
    bench) echo "$test time" ;;
    platform-clang) echo clang-22 ;;
    platform-musl) echo "$cross musl-tools" ;;
    platform-aarch64) echo "$cross clang-22 gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user" ;;
    platform-windows) echo "$cross clang-22 gcc-mingw-w64-x86-64 wine wine64" ;;
    esac
}

die() {
    echo "dev: $*" >&2
    exit 1
}

has() {
    type -P "$1" >/dev/null
}

# Is what this package provides already here, from whatever source?
provided() {
    case $1 in
    gcc) has "${CC:-cc}" ;;
    libc6-dev) echo '#include <stdio.h>' | "${CC:-cc}" -E - ;;
    g++) has "${CXX:-c++}" ;;
    abigail-tools) has abidiff ;;
    ninja-build) has ninja ;;
    libcmocka-dev) pkg-config --exists cmocka ;;
    *) has "$1" || [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1") == installed ]] ;;
    esac
}

# need PACKAGES..., where an argument may name several.
need() {
    local package missing=() as_root=()
    for package in $(xargs -n 1 <<<"$*" | sort -u); do
        provided "$package" &>/dev/null || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    has apt-get || die "install these (as Debian names them), then try again: ${missing[*]}"
    if ((EUID != 0)); then
        has sudo || die "as root, run: apt-get update && apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    echo "dev: installing ${missing[*]}" >&2
    # One unreachable source fails the update, yet the others may well have what we need.
    "${as_root[@]}" apt-get -qq update >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends "${missing[@]}" >&2
}
