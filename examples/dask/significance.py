"""Tests the significance of many networks on a Dask cluster, with exactly one process's results.

    python significance.py --replicates 10000 webs/*.csv
    python significance.py --scheduler tcp://head-node:8786 webs/*.csv

Each task is one range of replicates of one network. A replicate's score depends only on its number
and the seed, so the ranges can run anywhere and in any order. The workers need the bicomm package,
but not the files. Without --scheduler, this starts a cluster on the loopback interface.
"""

import argparse
import csv
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

import bicomm
from distributed import Client, LocalCluster

STATISTIC_NAMES = ["score", "null", "null_mean", "null_sd", "z", "p"]


def run_significance_tests(
    client: Any, graphs: Sequence[bicomm.Graph], replicates: int, range_size: int, **options: Any
) -> list[bicomm.Significance]:
    """Return bicomm.significance(graph, replicates=replicates, **options) for each graph."""
    results = []
    for graph in graphs:
        graph_future = client.scatter(graph, hash=False)
        parts = [
            client.submit(
                bicomm.significance,
                graph_future,
                first_replicate=first_replicate,
                replicates=min(range_size, replicates - first_replicate),
                **options,
            )
            for first_replicate in range(0, replicates, range_size)
        ]
        results.append(client.submit(bicomm.combine_significance, parts))
    return client.gather(results)


def start_local_cluster(worker_count: int | None) -> Any:
    return LocalCluster(  # type: ignore[no-untyped-call]
        n_workers=worker_count,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("paths", nargs="+", metavar="FILE", help="a network")
    parser.add_argument("--scheduler", help="the address of a running scheduler")
    parser.add_argument("--workers", type=int, help="for a local cluster; one per core by default")
    parser.add_argument("--replicates", type=int, default=1000, help="for each network")
    parser.add_argument("--range-size", type=int, default=100, help="the replicates in each task")
    parser.add_argument("--null", default="default", help="the null model")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if min(arguments.replicates, arguments.range_size) < 1:
        parser.error("--replicates and --range-size must be at least 1")

    try:
        graphs = [bicomm.read_graph(path) for path in arguments.paths]
    except bicomm.Error as error:
        sys.exit(str(error))
    with ExitStack() as stack:
        cluster = arguments.scheduler or stack.enter_context(start_local_cluster(arguments.workers))
        client = stack.enter_context(Client(cluster))  # type: ignore[no-untyped-call]
        tests = run_significance_tests(
            client,
            graphs,
            arguments.replicates,
            arguments.range_size,
            null=arguments.null,
            seed=arguments.seed,
        )
    writer = csv.writer(sys.stdout, delimiter="\t", lineterminator="\n")
    writer.writerow(["network", *STATISTIC_NAMES])
    for path, test in zip(arguments.paths, tests, strict=True):
        writer.writerow([path, *(getattr(test, name) for name in STATISTIC_NAMES)])


if __name__ == "__main__":
    main()
