#!/usr/bin/env bash
# install_python.sh BUILD DIRECTORY [wheel|sdist|git]: installs the Python package in a new virtual
# environment, DIRECTORY/venv, that also has the packages that the tests need. The sdist and the git
# URL contain the last commit, and the wheel the working tree.
#
# Those packages come from conda-forge into BUILD-python, unless BICOMM_PYTHON already has them.
set -euo pipefail

prefix=$(realpath -m "$1")-python
directory=$(realpath -m "$2")
route=${3:-wheel}
root=$(cd "$(dirname "$0")/../.." && pwd)
python=${BICOMM_PYTHON:-$prefix/bin/python}

packages=(python pip python-build meson-python patchelf numpy narwhals scipy pandas polars
    pyarrow-core anndata networkx python-igraph scikit-learn dask-core distributed)
if [[ -z ${BICOMM_PYTHON:-} && $(cat "$prefix/packages" 2>/dev/null) != "${packages[*]}" ]]; then
    if ! type -P micromamba >/dev/null; then
        echo "install micromamba, or set BICOMM_PYTHON to a Python with: ${packages[*]}" >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${packages[@]}" >&2
    echo "${packages[*]}" >"$prefix/packages"
fi
PATH=$(dirname "$python"):$PATH

mkdir -p "$directory"
log=$directory/build.log
case $route in
wheel | sdist)
    "$python" -m build --no-isolation "--$route" --outdir "$directory/dist" "$root" \
        &>"$log" || { cat "$log" >&2; exit 1; }
    requirement=$(echo "$directory"/dist/*)
    ;;
git) requirement=git+file://$root@$(git -C "$root" rev-parse HEAD) ;;
*) echo "the route must be wheel, sdist or git, not $route" >&2 && exit 2 ;;
esac

"$python" -m venv --system-site-packages --without-pip "$directory/venv"
"$directory/venv/bin/python" -m pip install --quiet --no-index --no-build-isolation --no-cache-dir \
    "$requirement"
