"""The false-positive rate and the power of the significance test, on simulated tables."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from harness import Bench
from numpy.typing import NDArray
from report import Columns, Row, Section, Target, make_target

Matrix = NDArray[np.float64]

SHAPE = (30, 20)
MODULE_COUNT = 3
EFFECT = 5
REPLICATE_COUNT = 19
ALPHA = 0.05
CALIBRATION_TRIAL_COUNT = 200
COMPARISON_TRIAL_COUNT = 50
MAX_FALSE_POSITIVE_RATE = 0.09
MIN_MEAN_POWER = 0.75


@dataclass
class Model:
    """The latent quantities from which each family derives its weights."""

    rng: np.random.Generator
    affinity: Matrix  # 1 + effect times higher inside the modules; its mean is 1
    mean: Matrix  # affinity times log-normal row and column effects; its mean is 1
    support: Matrix  # 1 with probability affinity / 4, else 0

    def draw_noise(self, sigma: float | Matrix) -> Matrix:
        return self.rng.lognormal(0, sigma, SHAPE)

    def draw_counts(self, scale: float, dispersion: float = 0) -> Matrix:
        """Poisson counts or, with `dispersion`, negative binomial ones."""
        factor = self.rng.gamma(1 / dispersion, dispersion, SHAPE) if dispersion else 1
        return np.asarray(self.rng.poisson(scale * self.mean * factor), dtype=float)

    def draw_measurements(self, max_sigma: float = 1) -> Matrix:
        """Each column has its own unit and its own noise level."""
        units = self.rng.lognormal(0, 2, SHAPE[1])
        return self.affinity * units * self.draw_noise(self.rng.uniform(0.3, max_sigma, SHAPE[1]))


def normalize_rows(matrix: Matrix) -> Matrix:
    return np.asarray(matrix / np.maximum(matrix.sum(axis=1, keepdims=True), 1e-300))


def rescale_columns(matrix: Matrix) -> Matrix:
    return np.asarray((matrix - matrix.min(axis=0)) / np.ptp(matrix, axis=0))


def apply_tf_idf(counts: Matrix) -> Matrix:
    return np.asarray(counts * np.log((2 + len(counts)) / (1 + np.count_nonzero(counts, axis=0))))


FAMILIES: dict[str, Callable[[Model], Matrix]] = {
    "binary": lambda model: model.support,
    "poisson": lambda model: model.draw_counts(1),
    "overdispersed": lambda model: model.draw_counts(2, dispersion=1),
    "zero-inflated": lambda model: model.draw_counts(4) * model.rng.binomial(1, 0.4, SHAPE),
    "log-counts": lambda model: np.log1p(model.draw_counts(2, dispersion=0.5)),
    "tf-idf": lambda model: apply_tf_idf(model.draw_counts(0.5)),
    "ratings": lambda model: model.support * model.rng.integers(1, 6, SHAPE),
    "likert": lambda model: 1 + np.minimum(model.draw_counts(1.5), 6),
    "heavy-tailed": lambda model: model.support * (1 + model.rng.pareto(1.5, SHAPE)),
    "sparse-continuous": lambda model: model.support * model.mean * model.draw_noise(0.5),
    "compositions": lambda model: normalize_rows(model.rng.gamma(model.mean)),
    "measurements": lambda model: model.draw_measurements(),
    "min-max": lambda model: rescale_columns(model.draw_measurements(max_sigma=2)),
}
COUNT_NULLS = ("patefield", "swap-web", "vaznull")
NULLS = ("default", "shuffle", "within-columns", *COUNT_NULLS)
COUNT_FAMILIES = ("poisson", "overdispersed", "ratings")
COMPARED_FAMILIES = (*COUNT_FAMILIES, "sparse-continuous", "measurements", "min-max")


def generate_matrix(family: str, effect: float, trial: int) -> Matrix:
    rng = np.random.default_rng(trial)
    rows, columns = np.indices(SHAPE)
    affinity = 1.0 + effect * (rows % MODULE_COUNT == columns % MODULE_COUNT)
    affinity /= affinity.mean()
    mean = affinity * np.outer(*(rng.lognormal(0, 0.7, size) for size in SHAPE))
    support = (rng.random(SHAPE) < affinity / 4).astype(float)
    return FAMILIES[family](Model(rng, affinity, mean / mean.mean(), support))


def measure_rejection_rate(
    bench: Bench, family: str, effect: float, trial_count: int, *options: object
) -> float:
    path = bench.scratch / "calibration.tsv"
    options += ("--replicates", REPLICATE_COUNT, "--effort", "fast")
    rejection_count = 0
    for trial in range(trial_count):
        matrix = generate_matrix(family, effect, trial)
        lines = [f"r{i}\tc{j}\t{matrix[i, j]:.17g}\n" for i, j in np.argwhere(matrix)]
        path.write_text("row\tcolumn\tweight\n" + "".join(lines))
        summary = bench.command("significance", path, "--seed", 1 + trial, *options)
        rejection_count += summary["p"] <= ALPHA
    return rejection_count / trial_count


def measure_calibration(bench: Bench) -> Iterator[Row]:
    count = CALIBRATION_TRIAL_COUNT
    for family in FAMILIES:
        yield {
            "family": family,
            "qb": measure_rejection_rate(bench, family, 0, count),
            "qbg": measure_rejection_rate(bench, family, 0, count, "--chi", 1),
            "power": measure_rejection_rate(bench, family, EFFECT, COMPARISON_TRIAL_COUNT),
        }


def compare_nulls(bench: Bench) -> Iterator[Row]:
    for family in COMPARED_FAMILIES:
        row: Row = {"family": family}
        for null in NULLS:
            if null not in COUNT_NULLS or family in COUNT_FAMILIES:
                row[null] = [
                    measure_rejection_rate(
                        bench, family, effect, COMPARISON_TRIAL_COUNT, "--null", null
                    )
                    for effect in (0, EFFECT)
                ]
        yield row


def check_targets(rows: list[Row]) -> Iterator[Target]:
    rate = max(max(row["qb"], row["qbg"]) for row in rows)
    claim = f"At most {MAX_FALSE_POSITIVE_RATE} false positives in every family"
    yield make_target(claim, f"{rate:.3f}", rate <= MAX_FALSE_POSITIVE_RATE)
    power = math.fsum(row["power"] for row in rows) / len(rows)
    claim = f"A mean power of at least {MIN_MEAN_POWER}"
    yield make_target(claim, f"{power:.3f}", power >= MIN_MEAN_POWER)


def format_rates(null: str) -> Callable[[Row], str]:
    return lambda row: " / ".join(f"{rate:.2f}" for rate in row.get(null, ())) or "-"


FAMILY_COLUMN: Columns = {"Family": lambda row: row["family"]}
METHOD = (
    f"Rates of p <= {ALPHA} on {SHAPE[0]} x {SHAPE[1]} tables, with {REPLICATE_COUNT} fast "
    f"replicates. Power is on {COMPARISON_TRIAL_COUNT} tables whose expected weights are "
    f"{1 + EFFECT} times higher inside {MODULE_COUNT} modules."
)
SECTIONS = {
    "calibration": Section(
        f"The default null. {METHOD} False positives are on {CALIBRATION_TRIAL_COUNT} tables.",
        measure_calibration,
        {
            **FAMILY_COLUMN,
            "False positives: Q_b": lambda row: f"{row['qb']:.3f}",
            "False positives: chi = 1": lambda row: f"{row['qbg']:.3f}",
            "Power: Q_b": lambda row: f"{row['power']:.2f}",
        },
        check_targets,
    ),
    "nulls": Section(
        f"False positives / power of each null under Q_b. {METHOD}",
        compare_nulls,
        {**FAMILY_COLUMN, **{null: format_rates(null) for null in NULLS}},
    ),
}
