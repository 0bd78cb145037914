#!/usr/bin/env bash
# install_r.sh PREFIX: installs the current R, a C23 compiler and the packages that the R tests use,
# from conda-forge. It does nothing if they are in PREFIX already.
set -euo pipefail

prefix=$1
packages=(r-base 'gcc_impl_linux-64>=16' r-bipartite r-igraph r-matrix r-remotes r-testthat)
[[ $(uname -sm) == "Linux x86_64" ]] || unset 'packages[1]'
stamp=$prefix/bicomm-packages

[[ -f $stamp && $(<"$stamp") == "${packages[*]}" ]] && exit
if ! type -P micromamba >/dev/null; then
    echo "install_r.sh: install micromamba, or set BICOMM_R to the prefix of an R that has" \
        "bipartite, igraph, Matrix, remotes and testthat" >&2
    exit 1
fi
micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${packages[@]}" >&2
echo "${packages[*]}" >"$stamp"
