"""What the questions about scatter plots share."""

from collections.abc import Iterable

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Answer
from trace_tasks_dataset.models.numeric_axis import cautions, written
from trace_tasks_dataset.models.tradeoff import Item
from trace_tasks_dataset.models.tradeoff_priors import random_tradeoff
from trace_tasks_dataset.programs import Setting, Things, Trail, at
from trace_tasks_dataset.scenes.scatter import Scatter

KNOBS = {
    "point_count": by_level((9,), (12,), (15,), (16,), (20,)),
    "group_count": by_level((3,), (3,), (3,), (4,), (4,)),
    "log_axes": by_level(("none",), ("none", "x"), *[("none", "x", "x", "y", "xy")] * 3),
    "reversed_axis": by_level(
        ("none",), ("none",), ("none", "none", "x"), ("none", "x", "y"), ("none", "x", "y")
    ),
}
EXAMPLE_NAMES = ("Alpha", "Delta", "Sigma")
QUARTERS = 4


def prior(rng: Rng, setting: Setting) -> Scatter:
    return random_tradeoff(rng, Scatter, setting.knobs)


def axis_words(plot: Scatter) -> dict[str, str]:
    return {"x_title": f'"{plot.x.title}"', "y_title": f'"{plot.y.title}"'}


def quarter(plot: Scatter, answer: Answer) -> int:
    """Of the points in the order of their names, that which holds this one."""
    return QUARTERS * [item.name for item in plot.items].index(str(answer)) // len(plot.items)


def look(see: Trail, plot: Scatter, say: str, items: Iterable[Item]) -> Things[Item]:
    points = see.look(say, items, Item.id, name=lambda item: item.name)
    see.tell(lambda: cautions(x=plot.x, y=plot.y))
    return points


def roughly(plot: Scatter, item: Item, axis: str) -> str:
    return written(plot.value(item, axis, roughly=True))


def told(plot: Scatter, item: Item, axis: str) -> str:
    return f"{item.name}{at(item.id())} has {axis} of about {roughly(plot, item, axis)}."
