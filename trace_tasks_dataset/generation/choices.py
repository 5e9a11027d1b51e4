"""What is left to draw for a task at one level, once the user's pins are applied."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import Any

from ..core.errors import OptionError, unknown
from ..core.knobs import at_level
from ..core.rng import Rng
from ..core.types import PLAIN, VARIED, Answer
from ..draw.looks import draw_look, look_params
from ..programs.task import Plan, Task
from ..scenes.base import Style
from .splits import SHARES, split_of
from .wordings import wording_params

Pins = tuple[tuple[str, Any], ...]
"""`params` as sorted pairs."""

Values = Mapping[str, tuple[Any, ...]]

TARGET_ANSWER, TARGET_GROUP = "target_answer", "target_group"


@dataclass(frozen=True)
class Choices:
    task: Task[Any]
    level: int
    query_ids: tuple[str, ...]
    answers: tuple[Answer, ...]
    knobs: Values
    style_knobs: Values
    pins: Pins
    look: str

    @cached_property
    def buckets(self) -> list[Sequence[Answer]]:
        """The groups of answers that are dealt evenly."""
        groups = ([a for a in group if a in self.answers] for group in self.task.dealt(self.level))
        return list(filter(None, groups))

    def draw_plan(self, rng: Rng, query_id: str, bucket: Sequence[Answer], split: str) -> Plan:
        # This ends: `answers` holds only those for which some plan is feasible.
        while True:
            plan = Plan(
                self.level,
                query_id,
                rng.choice(bucket) if len(bucket) > 1 else bucket[0],
                self.task.answers[self.level],
                {name: rng.choice(values) for name, values in self.knobs.items()},
                bucket,
                self.knobs,
                dict(self.pins),
                lambda scene: split_of(scene) == split,
                SHARES[split],
            )
            if self.task.feasible(plan):
                return plan

    def draw_style(self, rng: Rng, look_rng: Rng) -> Style:
        knobs = {name: rng.choice(values) for name, values in self.style_knobs.items()}
        look = draw_look(look_rng, self.look, self.task.scene.stage(), dict(self.pins))
        return Style(self.level, look.theme, look.fields | knobs, look.pen, look.page)


def target_of(task: Task[Any]) -> str:
    """The param that pins what is dealt."""
    return TARGET_GROUP if task.groups else TARGET_ANSWER


def params_of(task: Task[Any], level: int, look: str = VARIED) -> dict[str, tuple[Any, ...]]:
    """Everything that `params` can pin, with its valid values."""
    shared = {**look_params(look, task.scene.stage()), **wording_params(task, look)}
    knobs = {**task.knobs, **shared, **task.scene.style_knobs, target_of(task): task.answers}
    return {name: tuple(dict.fromkeys(values)) for name, values in at_level(knobs, level).items()}


def check_pins(task: Task[Any], level: int, pins: Pins, look: str = VARIED) -> None:
    valid, other_look = params_of(task, level, look), look != VARIED
    listing = f"trace-tasks list {task.name} --level {level}" + f" --look {look}" * other_look
    where = f"{task.name} at level {level}" + f" in the look {look}" * other_look
    for name, value in pins:
        if name not in valid:
            raise unknown(f"param of {task.name}", name, valid)
        # By type too, because True == 1 == 1.0.
        if not any(value == choice and type(value) is type(choice) for choice in valid[name]):
            raise unknown(f"{name} for {where}:", value, valid[name], listing)


@lru_cache(maxsize=1024)
def choices_for(
    task: Task[Any], level: int, query_id: str | None, pins: Pins, look: str = VARIED
) -> Choices:
    """Answers that the pins rule out are dropped; the rest stay even. None left is an error."""
    pinned, target = dict(pins), target_of(task)

    def narrowed(knobs: Values) -> Values:
        return {name: (pinned[name],) if name in pinned else knobs[name] for name in knobs}

    query_ids = (query_id,) if query_id else task.query_ids
    knobs = narrowed(at_level(task.knobs, level))
    possible = _possible_answers(task, level, query_ids, knobs)
    answers = tuple(answer for answer in possible if pinned.get(target, answer) == answer)
    if not answers:
        others = {name: value for name, value in pins if name != target}
        way_out = (
            f"With {others}, the valid choices of {target} are {list(possible)}."
            if possible
            else f"Together they allow none of the answers {list(task.answers[level])}."
        )
        raise OptionError(f"Impossible params {pinned} for {task.name} at level {level}. {way_out}")
    scene = task.scene
    styles = at_level({**scene.style_knobs, **(scene.plain_knobs if look == PLAIN else {})}, level)
    return Choices(task, level, query_ids, answers, knobs, narrowed(styles), pins, look)


def _possible_answers(
    task: Task[Any], level: int, query_ids: tuple[str, ...], knobs: Values
) -> tuple[Answer, ...]:
    support, distinct = task.answers[level], [*map(dict.fromkeys, knobs.values())]

    def reachable(query_id: str, answer: Answer) -> bool:
        settings = (dict(zip(knobs, values, strict=True)) for values in product(*distinct))
        return any(task.feasible(Plan(level, query_id, answer, support, s)) for s in settings)

    return tuple(answer for answer in support if all(reachable(q, answer) for q in query_ids))
