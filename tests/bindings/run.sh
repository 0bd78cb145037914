#!/usr/bin/env bash
# run.sh BUILD [SUITE...]: tests the clients outside the checkout. The suites are r, python and
# programs and, on request, python-sdist and python-git for the other ways to install the package.
set -euo pipefail

BICOMM_BUILD=$(realpath "$1")
suites=("${@:2}")
((${#suites[@]})) || suites=(r python programs)
test_directory=$(cd "$(dirname "$0")" && pwd)
work_directory=$(mktemp -d)
trap 'rm -rf "$work_directory"' EXIT

export BICOMM_BUILD PYTHONPATH=$test_directory PYTHONDONTWRITEBYTECODE=1
unset BICOMM_LIBRARY

# run_python_suite ROUTE PATTERN. The package sees no other installation of the library.
run_python_suite() {
    "$test_directory/install_python.sh" "$BICOMM_BUILD" . "$1" &&
        BICOMM=$PWD/venv/bin/bicomm OPENBLAS_NUM_THREADS=1 venv/bin/python -W error::RuntimeWarning \
            -m unittest discover --start-directory "$test_directory" --pattern "$2"
}

run_installed_library_suite() {
    DESTDIR=$PWD/installed meson install --no-rebuild --quiet -C "$BICOMM_BUILD" &&
        PKG_CONFIG_PATH=$(dirname "$(find "$PWD/installed" -name bicomm.pc)") \
        BICOMM=$(find "$PWD/installed" -name bicomm -type f) python3 -m unittest "test_$1"
}

run_suite() {
    case $1 in
    python) run_python_suite wheel 'test_python_*.py' ;;
    python-*) run_python_suite "${1#python-}" test_python_installation.py ;;
    *) run_installed_library_suite "$1" ;;
    esac
}

# Each suite runs in its own empty directory.
process_ids=()
for suite in "${suites[@]}"; do
    mkdir "$work_directory/$suite"
    (cd "$work_directory/$suite" && run_suite "$suite") &>"$work_directory/$suite.log" &
    process_ids+=($!)
done
status=0
for i in "${!suites[@]}"; do
    wait "${process_ids[i]}" || status=1
    echo "-- ${suites[i]}"
    cat "$work_directory/${suites[i]}.log"
done
exit "$status"
