"""Networks with planted groups on each side, and networks without structure."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Partition = tuple[Ints, Ints]  # the rows' labels and the columns'


@dataclass(frozen=True)
class Network:
    """Distinct edges with integer weights, no isolated nodes, and the planted levels."""

    rows: Ints
    columns: Ints
    weights: Ints
    truths: list[Partition]

    @property
    def shape(self) -> tuple[int, int]:
        return int(self.rows.max()) + 1, int(self.columns.max()) + 1

    def write(self, path: Path) -> None:
        table = np.column_stack([self.rows, self.columns, self.weights])
        np.savetxt(path, table, "%d", "\t", header="row\tcolumn\tweight", comments="")


def assemble_network(
    rows: Ints, columns: Ints, truths: list[Partition], counts: bool = False
) -> Network:
    """Drop isolated nodes, and merge repeated edges into a count or a single edge."""
    row_ids, rows = np.unique(rows, return_inverse=True)
    column_ids, columns = np.unique(columns, return_inverse=True)
    keys, weights = np.unique(rows * len(column_ids) + columns, return_counts=True)
    return Network(
        keys // len(column_ids),
        keys % len(column_ids),
        weights if counts else np.ones_like(weights),
        [(r[row_ids], c[column_ids]) for r, c in truths],
    )


def make_equal_groups(nodes: int, groups: int) -> Ints:
    return np.arange(nodes) * groups // nodes


def sample_melamed(rng: np.random.Generator, design: str, large: bool) -> Network:
    """Melamed's (2014) designs: equal sections of rows, each linked mostly to a set of columns."""
    height, width, degree = (600, 1200, 30) if large else (60, 120, 15)
    if design == "3-3":
        targets = np.split(np.arange(width), 3)
    elif design == "3-2":
        left, right = np.split(np.arange(width), 2)
        targets = [left, np.split(np.arange(width), 3)[1], right]
    else:
        targets, reach = [], width // 30
        for half in np.split(np.arange(width), 2):
            tenths = np.split(half, 5)
            targets += tenths
            targets += [np.r_[tenths[i][-reach:], tenths[(i + 1) % 5][:reach]] for i in range(5)]
    columns = []
    for section in make_equal_groups(height, len(targets)):
        target = targets[section]
        inside = min(rng.binomial(degree, 0.9), len(target))
        others = np.setdiff1d(np.arange(width), target)
        columns += [rng.choice(target, inside, False), rng.choice(others, degree - inside, False)]
    row_groups, column_groups = map(int, design.split("-"))
    truth = make_equal_groups(height, row_groups), make_equal_groups(width, column_groups)
    return assemble_network(np.repeat(np.arange(height), degree), np.concatenate(columns), [truth])


def draw_nodes(rng: np.random.Generator, labels: Ints, groups: Ints) -> Ints:
    """Draw a member of each of `groups`, by heavy-tailed propensities (exponent 2.5, capped)."""
    propensity = np.minimum(1 + rng.pareto(1.5, len(labels)), 15)
    nodes = np.empty_like(groups)
    for group in np.unique(labels):
        members, selected = np.flatnonzero(labels == group), groups == group
        shares = propensity[members] / propensity[members].sum()
        nodes[selected] = rng.choice(members, selected.sum(), p=shares)
    return nodes


def sample_block_model(
    rng: np.random.Generator, truths: list[Partition], shares: Floats, mixing: float, draws: int
) -> Network:
    """A degree-corrected block model in which a share `mixing` of the draws ignores the groups."""
    shares = shares / shares.sum()
    shares = (1 - mixing) * shares + mixing * np.outer(shares.sum(1), shares.sum(0))
    blocks = rng.choice(shares.size, draws, p=shares.ravel())
    row_groups, column_groups = np.divmod(blocks, shares.shape[1])
    rows = draw_nodes(rng, truths[0][0], row_groups)
    return assemble_network(rows, draw_nodes(rng, truths[0][1], column_groups), truths)


def sample_planted(
    rng: np.random.Generator, sizes: Sequence[int], mixing: float, draws: int
) -> Network:
    """Communities with `sizes` rows each, and as many columns."""
    labels = np.repeat(np.arange(len(sizes)), sizes)
    return sample_block_model(
        rng, [(labels, labels)], np.diag(np.array(sizes, float)), mixing, draws
    )


def sample_four_by_ten(rng: np.random.Generator) -> Network:
    """Four row groups; a column group for each of them, and one for each pair of them."""
    unit = np.eye(4)
    pairs = [(unit[i] + unit[j]) / 2 for i in range(4) for j in range(i)]
    truth = make_equal_groups(400, 4), make_equal_groups(500, 10)
    return sample_block_model(rng, [truth], np.column_stack([*unit, *pairs]), 0.1, 10_000)


def sample_mixed_blocks(rng: np.random.Generator) -> Network:
    """Twelve row groups and 25 column groups, with a random block matrix."""
    truth = make_equal_groups(3000, 12), make_equal_groups(5000, 25)
    return sample_block_model(rng, [truth], rng.gamma(0.3, size=(12, 25)), 0.2, 70_000)


def sample_hierarchy(rng: np.random.Generator) -> Network:
    """Four communities of four smaller ones each."""
    fine = make_equal_groups(480, 16)
    shares = 0.55 * np.eye(16) + 0.45 * np.kron(np.eye(4), np.full((4, 4), 0.25))
    return sample_block_model(rng, [(fine, fine), (fine // 4, fine // 4)], shares, 0.1, 8_000)


def sample_web(rng: np.random.Generator, modules: int, dispersion: float | None) -> Network:
    """About 4,000 visits between 50 plants and 120 animals of log-normal abundance.

    Counts are Poisson, or negative binomial with shape `dispersion`, as clumped field counts are.
    """
    truth = make_equal_groups(50, modules), make_equal_groups(120, modules)
    rates = np.outer(rng.lognormal(0, 1, 50), rng.lognormal(0, 1, 120))
    rates *= np.where(truth[0][:, None] == truth[1], 12.0, 1.0)
    if dispersion is not None:
        rates *= rng.gamma(dispersion, size=rates.shape)
    visits = rng.poisson(rates * 4_000 / rates.sum())
    rows, columns = np.divmod(np.repeat(np.arange(visits.size), visits.ravel()), 120)
    return assemble_network(rows, columns, [truth], counts=True)


UNEQUAL_SIZES = [320, 160, 80, 40, 20, 20, 10, 10, 10, 10]
FAMILIES: dict[str, Callable[[np.random.Generator], Network]] = {
    **{
        f"melamed-{design}-{size}": partial(sample_melamed, design=design, large=size == "large")
        for size in ("small", "large")
        for design in ("3-3", "3-2", "2-10")
    },
    "few-low": partial(sample_planted, sizes=[125] * 4, mixing=0.2, draws=5_000),
    "few-high": partial(sample_planted, sizes=[125] * 4, mixing=0.6, draws=8_000),
    "many-low": partial(sample_planted, sizes=[6] * 120, mixing=0.1, draws=6_000),
    "many-high": partial(sample_planted, sizes=[15] * 40, mixing=0.55, draws=8_000),
    "unequal-low": partial(sample_planted, sizes=UNEQUAL_SIZES, mixing=0.2, draws=7_000),
    "unequal-high": partial(sample_planted, sizes=UNEQUAL_SIZES, mixing=0.5, draws=9_000),
    "four-by-ten": sample_four_by_ten,
    "hierarchy": sample_hierarchy,
    "web-poisson": partial(sample_web, modules=4, dispersion=None),
    "web-clumped": partial(sample_web, modules=4, dispersion=0.5),
    "noise": partial(sample_planted, sizes=[500], mixing=0.0, draws=4_000),
    "noise-clumped": partial(sample_web, modules=1, dispersion=0.5),
}
LARGE_FAMILIES: dict[str, Callable[[np.random.Generator], Network]] = {
    "large-unequal": partial(
        sample_planted, sizes=[400] * 3 + [100] * 10 + [30] * 20, mixing=0.5, draws=62_000
    ),
    "large-mixed": sample_mixed_blocks,
}


def generate_network(family: str, seed: int) -> Network:
    """Generate a network, with its nodes shuffled so that their order carries no information."""
    rng = np.random.default_rng([zlib.crc32(family.encode()), seed])
    network = (FAMILIES | LARGE_FAMILIES)[family](rng)
    row_ids, column_ids = (rng.permutation(size) for size in network.shape)
    order = rng.permutation(len(network.rows))
    return Network(
        row_ids[network.rows[order]],
        column_ids[network.columns[order]],
        network.weights[order],
        [(r[np.argsort(row_ids)], c[np.argsort(column_ids)]) for r, c in network.truths],
    )
