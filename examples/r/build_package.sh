#!/usr/bin/env bash
# build_package.sh OUTPUT_DIRECTORY: writes the R source tarball, which includes the C library.
set -euo pipefail

package_directory=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cd "$1"
R CMD build "$package_directory"
