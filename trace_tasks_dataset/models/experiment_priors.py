"""Random experiments: curves with a common trend, which saturate, lag, overshoot and cross."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from ..core.errors import require
from ..core.rng import Rng
from .experiment import STEEPEST, Experiment
from .experiment_subjects import STUDIES, Study
from .numeric_axis import DECADES, DOUBLING, LINEAR, ONE_TWO_FIVE, Quantity, axis_of

E = TypeVar("E", bound=Experiment)

CROWD = 5
"""With more curves than this, the y axis has more grid lines."""
# The y axis's last grid line, without a crowd and with one, and one in how many is labelled.
_GRIDS = {
    LINEAR: (16, 20, 2),
    DECADES: (16, 20, 2),
    ONE_TWO_FIVE: (15, 18, 1),
    DOUBLING: (14, 18, 1),
}


@cache
def _measured(scale: str, sign: int) -> list[tuple[Study, Quantity]]:
    pairs = ((study, y) for study in STUDIES for y in study.ys)
    return [(study, y) for study, y in pairs if y.scale == scale and sign in (0, y.sign)]


def random_experiment(rng: Rng, kind: type[E], knobs: Mapping[str, Any], sign: int = 0) -> E:
    """With a `sign`, its curves tend that way."""
    count, points, flipped = knobs["curve_count"], knobs["point_count"], knobs["reversed_axis"]
    study, measure = rng.choice(_measured(knobs["y_scale"], sign))
    *lasts, every = _GRIDS[measure.scale]
    last = lasts[count > CROWD]
    x = axis_of(study.x, rng.choice(study.x.units.split()), points - 1, 1, flipped == "x", 1)
    y = axis_of(measure, rng.choice(measure.units.split()), last, every, flipped == "y")
    courses = [_course(rng, points) for _ in range(count)]
    columns: list[list[int]] = []
    for shares in zip(*courses, strict=True):
        wanted = [1 + share * (last - 2) for share in shares]
        if columns:
            wanted = [
                min(row, old + STEEPEST - 1) for row, old in zip(wanted, columns[-1], strict=True)
            ]
        columns.append(_spaced(wanted, last))
    rows = tuple(
        tuple(row if measure.sign > 0 else last - row for row in curve)
        for curve in zip(*columns, strict=True)
    )
    spreads = [_spread(rng, points) if n < knobs["band_count"] else () for n in range(count)]
    names = tuple(rng.sample(study.names.split(","), count))
    experiment = kind(study.title, x, y, names, rows, tuple(rng.shuffled(spreads)))
    require(experiment.is_clear(), "a curve is too steep")
    return experiment


def _course(rng: Rng, points: int) -> list[float]:
    """Shares of the axis, along an S that comes early or late. Some then fall back."""
    start, end = rng.uniform(0, 0.36), rng.uniform(0.5, 1)
    middle, width = rng.uniform(0.05, 0.9), rng.uniform(0.12, 0.3)
    turn, decline = rng.uniform(0.45, 0.85), rng.choice((0, 0, rng.uniform(0.4, 1)))
    alongs = [place / (points - 1) for place in range(points)]
    risen = [1 / (1 + math.exp((middle - along) / width)) for along in alongs]
    gain = (end - start) / (risen[-1] - risen[0])
    return [
        start + gain * (rise - risen[0]) - decline * max(0, along - turn) + rng.uniform(-0.04, 0.04)
        for along, rise in zip(alongs, risen, strict=True)
    ]


def _spaced(wanted: Sequence[float], last: int) -> list[int]:
    """A grid line of its own for each, in the same order, and none at an end of the axis."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    rows, floor = [0] * len(wanted), 0
    for rank, curve in enumerate(order):
        rows[curve] = floor = min(max(round(wanted[curve]), floor + 1), last - len(wanted) + rank)
    return rows


def _spread(rng: Rng, points: int) -> tuple[int, ...]:
    """A band that widens or narrows steadily."""
    first, last = rng.uniform(0.5, 2.5), rng.uniform(0.5, 2.5)
    return tuple(round(first + (last - first) * place / points) for place in range(points))
