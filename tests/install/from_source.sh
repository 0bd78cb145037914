#!/usr/bin/env bash
# from_source.sh JOBS: builds a release archive, and a Meson subproject, away from the checkout.
set -euo pipefail
cd "$(dirname "$0")/../.."

jobs=$1 root=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

run_quietly() {
    "$@" >"$work/log" 2>&1 || {
        cat "$work/log" >&2
        return 1
    }
}

# Both consumers need a commit. A fresh one has uncommitted work too, and needs no history.
commit_working_tree() {
    mkdir "$work/origin"
    git ls-files -z --cached --others --exclude-standard |
        tar --create --null --ignore-failed-read --files-from - | tar --extract -C "$work/origin"
    cd "$work/origin"
    git init --quiet
    git add --all
    git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
        commit --quiet --message release
    git branch release
}

# assert_finds_modules COMMAND...
assert_finds_modules() {
    local output
    output=$("$@" "$root/examples/data/southern_women.tsv" 2>&1) || true
    [[ $output == *0.34553* ]] || { # 2737 / 7921
        echo "dev: $1 gave: $output" >&2
        return 1
    }
}

test_archive() {
    cd "$work"
    run_quietly meson setup origin origin-build -Dtests=disabled
    run_quietly meson dist -C origin-build --no-tests --formats gztar
    tar --extract --file origin-build/meson-dist/bicomm-*.tar.gz
    run_quietly meson setup bicomm-*/ archive-build --prefix "$work/prefix" -Dtests=disabled \
        -Dbuildtype=plain
    run_quietly ninja -C archive-build -j "$jobs" install
    assert_finds_modules prefix/bin/bicomm detect
    echo "dev: the release archive builds, installs and runs"
}

test_subproject() {
    cp -r "$root/tests/install/subproject" "$work/parent"
    cd "$work/parent"
    cp "$root/examples/minimal.c" .
    mkdir subprojects
    printf '[wrap-git]\nurl = %s\nrevision = release\n\n[provide]\ndependency_names = bicomm\n' \
        "file://$work/origin" >subprojects/bicomm.wrap
    run_quietly meson setup build --wrap-mode=forcefallback -Dbuildtype=plain
    run_quietly ninja -C build -j "$jobs"
    assert_finds_modules build/consumer
    echo "dev: a Meson subproject builds and runs"
}

commit_working_tree
test_archive
test_subproject
