#!/usr/bin/env bash
# Fuzzes readers under ASan and UBSan, all at the same time. Needs clang with libFuzzer.
# Usage: tests/fuzz/run.sh DIRECTORY SECONDS [READER...]
# DIRECTORY keeps the programs, their corpora and any input that fails.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)

declare -A format=([edges]=1 [table]=2 [mtx]=3 [konect]=4 [pajek]=5 [dl]=6 [membership]=-1 [arrays]=-2)

# print_seeds READER prints small files in its format, with an empty line after each.
print_seeds() {
    case $1 in
    edges)
        printf '%s\n\n' $'a\tx\t1.5\nb\tx\t2' $'user,item,rating,time\n1,"x ""y""",3,978300760' \
            $'a x {\'weight\': 3}\nb y {}' $'sep=;\nTitle\n# note\nsource;target;weight\na;x;1,5' \
            $',Title,,,\n,user,,item,n\n,a,,x,TRUE\n,b,,y,2' \
            $'a,x,1\nx,b,2\nb,NA,3\na,Total,2011' $'# from\tto\tk\na \tx\t1\na\ty\t-2' \
            $'1::2::5::978300760\n2::1::3::978300761' $'Bird,Fruit\na,x\nb,x\nb,y\nc,y\nc,x'
        ;;
    table)
        printf '%s\n\n' $',x,y,notes\na,1,0,seen\nTotal,1,,seen' $'"x" "y"\n"a" 1 0\n"b" 0 2e1' \
            $'1;0;0;2,5\n0;1;1;0' $',x,y,t,p\na,21,9,30,15\nb,50,40,90,45\nc,5,75,80,40' \
            $'k,a,x,x,Number of flowers\nu,v,1,NA,9\nu,w,-1,2,9\nnote,,,,' $'k,p,q\na,x,\nb,,x' \
            $',a,x,y,z\n0,aa,1,0,0\n1,bb,0,0,2' $'0,1,2,3\n1,0,0,0\n0,0,0,2'
        ;;
    mtx)
        printf '%%%%MatrixMarket matrix %s\n\n' $'array real symmetric\n2 2\n1\n0\n.5' \
            $'coordinate real general\n%\n2 2 3\n1 1 1\n1 2 0.12345678901234567\n2 2 1e-3' \
            $'coordinate pattern symmetric\n2 2 2\n1 1\n2 1'
        ;;
    konect)
        printf '%% bip %s\n\n' $'unweighted\n% 2 2 2\n1 1\n2 2' $'weighted\n1 1 .5 9\n2 1 0 9' \
            $'dynamic\n1 1 +1 1\n1 1 -1 2\n2 1 +1 3' $'multiweighted\n1 1 4\n1 2\n1 1 -2'
        ;;
    pajek)
        printf '*Vertices %s\n\n' $'3 1\n1 "a b"\n2 x\n3 x\n*Matrix\n1 2\n*Partition\n*Vertices 3' \
            $'4\n*Arcs :1\n1 3 2\n2 4 c Blue\n*Edgeslist\n1 3 4' \
            $'4\n1 "a\\"\n*Bipartite 3\n# links\n1 3\n*Links\n0: 2 4'
        printf '*Bipartite 3\n1 3\n4 2\n\n'
        ;;
    dl)
        printf 'DL nr=2, nc=2 %s\n\n' $'nm=1 diagonal present row labels:\na b\ndata:\n1 0\n0 2' \
            $'format=edgelist2 labels embedded\ndata:\na x 2' $'format=nodelist2\ndata:\n1 1 2' \
            $'column labels embedded row labels embedded data:\nx y\na 1 0\nb 0 1' \
            $'row labels: a A\ncol labels: x y\nlabels embedded data:\ny x\nA 1 0\na 0 1'
        ;;
    arrays) printf '%s\n\n' $'0\036 l123456789' $'3P l012123234345' ;;
    membership) printf '%s\n\n' $'side,node,community\nrow,"\'=a",A\ncolumn,x,NA' $'row\ta\t0' ;;
    esac
}

compile() {
    clang-22 -std=c23 -g -O1 -D_GNU_SOURCE -I"$root/include" -I"$root/lib" \
        -fsanitize=address,undefined -fno-sanitize-recover=all "$@"
}

(($# >= 2)) || { sed -n '2,4s/^# //p' "$0" >&2 && exit 2; }
mkdir -p "$1/objects"
directory=$(cd "$1" && pwd) seconds=$2
shift 2
(($#)) || set -- "${!format[@]}"

cd "$directory"
objects=()
for source in "$root"/lib/{base,graph,partition,io,io/*}/*.c; do
    [[ $source != *_windows.c ]] || continue
    object=${source#"$root/lib/"}
    objects+=("objects/${object//\//_}.o")
    compile -fsanitize=fuzzer-no-link -c "$source" -o "${objects[-1]}"
done
for reader in "$@"; do
    compile -fsanitize=fuzzer -DFUZZ_FORMAT="${format[$reader]}" "$root/tests/fuzz/read.c" \
        "${objects[@]}" -lm -o "fuzz_$reader"
    mkdir -p "$reader"
    print_seeds "$reader" | awk -v RS= -v prefix="$reader/seed" '{ print > (prefix NR) }'
done

declare -A process
for reader in "$@"; do
    "./fuzz_$reader" -max_total_time="$seconds" -max_len=2048 -timeout=20 -verbosity=0 \
        -print_funcs=0 -print_final_stats=1 -artifact_prefix="$reader-" "$reader" \
        2> "$reader.log" &
    process[$reader]=$!
done
status=0
for reader in "$@"; do
    if wait "${process[$reader]}"; then
        echo "$reader: $(sed -n 's/^stat::number_of_executed_units: *//p' "$reader.log") executions"
    else
        cat "$reader.log" >&2
        status=1
    fi
done
exit $status
