#!/usr/bin/env bash
# Usage: run.sh BUILD [ARGUMENT...]. Runs main.py among the peers, and installs them if need be.
set -euo pipefail

build=$1
peers=${BICOMM_PEERS:-$build-peers}
[[ $peers == /* ]] || peers=$PWD/$peers

if [[ ! -x $peers/bin/python ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "bench: install micromamba, so that the peers can be fetched from conda-forge" >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$peers" --channel conda-forge 'python>=3.11' \
        python-igraph=1.0.0 scikit-network=0.33 networkit=11 scipy pandas scikit-learn >&2
fi

# BLAS threads spin when idle, and would slow the next timed run.
OPENBLAS_NUM_THREADS=1 exec "$peers/bin/python" -B "$(dirname "$0")/main.py" --build "$@"
