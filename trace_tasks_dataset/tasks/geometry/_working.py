"""Takes the steps of a route through a lettered figure, and words them for a solution."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.lettered_figure import LetteredFigure
from trace_tasks_dataset.models.lettered_working import Quantity, Root, Route, Step, Value, length
from trace_tasks_dataset.programs import Things, Trail, at

NEEDED = "each written number that is needed to find the answer"
AS_A_FRACTION = " Give a whole number or a fraction in lowest terms."
_LARGEST_TERM = 200


class Worked(NamedTuple):
    labels: Things[Quantity]
    """Those that were needed."""
    value: Value
    how: Callable[[], str]
    """The last sum."""

    def whole(self, say: str) -> Solution:
        require(type(self.value) is int, "the answer is not whole")
        return self.labels.answer("compute", say, self.value, how=self.how)

    def fraction(self, say: str) -> Solution:
        require(type(self.value) is not Root, "the answer is not rational")
        require(max(self.value.as_integer_ratio()) <= _LARGEST_TERM, "the fraction is unwieldy")
        return self.labels.answer("compute", say, str(self.value), how=self.how)


def work_through(see: Trail, figure: LetteredFigure, route: Route, *also: Quantity) -> Worked:
    """`also` are labels that are needed besides the route's numbers."""
    see.look("Look at the labels of the figure.", figure.labels, lambda one: one.id)
    needed = sorted([*route.givens, *also])
    say = "Find those that lead to what is asked."
    labels = see.look(say, needed, lambda one: one.id, op="trace")
    labels.told(lambda: _read(figure, needed))
    known: dict[Quantity, Value] = dict(route.givens)
    last = route.steps[-1]
    for step in route.steps:
        say, value = step.formula.say, step.value(known)
        if step.formula.text == "{}":  # another name for its input, with no sum to skip
            known[step.goal] = see.work("name", say, value)
        else:
            first = known[step.inputs[0]] if step.inputs else 0
            known[step.goal] = see.work("compute", say, value, unworked=first)
        see.tell(_told, step, known, step is last)
    require(route.givens, "no label is needed")
    require(see.skip or route.needs_every_given(), "a label cancels out")
    return Worked(labels, known[last.goal], lambda: last.written(known))


def long_enough(route: Callable[..., Route]) -> Callable[..., bool]:
    """The rule that a question's working has at least the steps that its level asks for."""

    def legal(figure: LetteredFigure, knobs: Mapping[str, Any], **operands: Any) -> bool:
        return bool(len(route(figure, **operands).steps) >= knobs["least_steps"])

    return legal


def unlabelled_sides(figure: LetteredFigure) -> list[str]:
    return figure.derived("length")


def to_side(figure: LetteredFigure, side: str) -> Route:
    return figure.route(length(side))


def find_side(see: Trail, figure: LetteredFigure, side: str) -> Solution:
    worked = work_through(see, figure, to_side(figure, side))
    require(worked.value not in figure.givens.values(), "a label gives the answer by chance")
    return worked.whole("<So|Therefore> {side} is {result}.")


def _read(figure: LetteredFigure, needed: list[Quantity]) -> Iterator[str]:
    facts = (f"{one} is {figure.labels[one].removeprefix('Area ')}{at(one.id)}" for one in needed)
    yield f"<The figure shows|The labels say|We are given> that {listing(facts)}."


def _told(step: Step, known: Mapping[Quantity, Value], is_last: bool) -> str:
    if is_last:
        return f"{step.reason}."
    sum_, unit = step.written(known), "°" * (step.goal.kind == "arc")
    result = sum_ if sum_.isdigit() else f"{sum_} = {known[step.goal]}"
    return f"{step.reason}, so {step.goal} = {result}{unit}."
