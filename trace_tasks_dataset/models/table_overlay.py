"""A further series of a table, in a unit and on a scale of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.rng import Rng
from .table import Scale
from .table_names import Names
from .table_priors import natural_shares, values_of

# Each could stand beside any subject: its name, its unit, and the steps that its axis may have.
_MEASURES = (
    ("Staff", "people", (2, 4, 10, 20)),
    ("Budget", "$ thousands", (10, 20, 50, 100)),
    ("Subsidy", "EUR thousands", (4, 10, 20, 50)),
    ("Rainfall", "mm", (10, 20, 50)),
    ("Sunshine", "hours", (4, 10, 20)),
    ("Overtime", "hours", (10, 20, 50, 100)),
    ("Downtime", "hours", (2, 4, 10)),
    ("Backlog", "cases", (10, 20, 50, 100, 200)),
    ("Enquiries", "number", (20, 50, 100, 200)),
    ("Prices", "index", (4, 10)),
    ("Unit cost", "$", (2, 4, 10, 20)),
    ("Margin", "%", (2, 4)),
    ("Vacancy", "%", (2,)),
    ("Lead time", "minutes", (4, 10, 20)),
    ("Fuel used", "litres", (50, 100, 200)),
)
_STARTS = (0, 0, 0, 0, 2, 5, 10)  # in steps


class Overlay(NamedTuple):
    name: str
    label: str
    """The title of its axis."""
    scale: Scale
    values: tuple[int, ...]

    @property
    def allowed(self) -> range:
        return self.scale.lines[1:]


def point_id(place: int) -> str:
    return f"line_at_{place}"


def random_overlay(rng: Rng, names: Names, first: Scale, totals: Sequence[int]) -> Overlay:
    """On the `first` scale's grid, with another step. It may follow the totals, or oppose them."""
    name, unit, steps = rng.choice([one for one in _MEASURES if one[2] != (first.step,)])
    step = rng.choice([step for step in steps if step != first.step])
    scale = first._replace(step=step, start=step * rng.choice(_STARTS))
    (own,) = natural_shares(rng, names._replace(series=(name,)))
    pull = rng.uniform(-0.7, 0.7)
    shares = [
        (1 - abs(pull)) * share + pull * total / first.top + max(0, -pull)
        for share, total in zip(own, totals, strict=True)
    ]
    (values,) = values_of([shares], scale.lines[1:])
    return Overlay(name, f"{name} ({unit})", scale, values)
