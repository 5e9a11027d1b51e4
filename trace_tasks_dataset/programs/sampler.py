"""The scene first, the question last.

A sampler that built its scene around the named thing would mark that thing, and nobody would need
to read the question. So scenes come from a prior that knows neither the question nor the answer.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Generic

from ..core.errors import Exhausted, Rejected
from ..core.rng import Rng
from ..core.types import Answer, Fields
from ..scenes.base import SceneT
from .program import Limits, Program
from .task import Plan, Query
from .thinning import Pair, keep_chances

PILOT_PAIRS = 4
"""For each scene that the pilot may draw, the most that it needs."""


@dataclass(frozen=True)
class Setting:
    """What a prior may know."""

    level: int
    query_id: str
    """Only for the kind of scene that it needs, such as a directed graph."""
    knobs: Mapping[str, Any]
    pins: Mapping[str, Any]
    """What the user has pinned. That is no secret, so a prior may aim at it."""

    def __getitem__(self, knob: str) -> Any:
        return self.knobs[knob]


@dataclass(frozen=True)
class Sampler(Generic[SceneT]):
    prior: Callable[[Rng, Setting], SceneT]
    """A scene at random. May reject."""
    rearrange: Callable[[Rng, SceneT], SceneT] | None = None
    """Another scene with the same counts and the same things to name, so that counts are drawn
    once, blind to the answer."""
    turns: int = 30
    """The arrangements of one draw that are tried before the next draw."""
    keep_question: bool = False
    """Draw the question blind too, and keep it through the arrangements."""
    spread: int = 2
    """Prefer scenes whose legal questions have at least this many different answers."""
    each_operand: bool = False
    """Prefer scenes in which any one operand, changed alone, can change the answer."""
    rivals: int = 1
    """Prefer counts whose arrangements give the question at least this many different answers."""
    telling: Callable[..., Hashable] | None = None
    """The few coarse counts, of a scene and the operands, that say most about the answer.

    Draws in which they predict it are thinned, by a table that a fixed pilot run makes.
    """
    fair: float = 0.25
    """How likely those counts may make an answer before it is thinned."""
    pilot: int = 800
    """The scenes of the pilot run. Finer counts need more."""
    passes: int = 6
    """The most scenes with the dealt answer that are passed over for those preferences.

    Thinning passes over no more than that on average.
    """
    patience: int = 400
    """Scenes of the split, after which other knobs are drawn. With few, knobs are thinned too."""
    trade_letters: Callable[[SceneT, str, str], SceneT] | None = None
    """For option letters: the scene with two of them swapped, so that any answer will do."""


class Search(Generic[SceneT]):
    """A task's `sample`. The knobs that are `found` restrict a question, and are not drawn."""

    def __init__(self, sampler: Sampler[SceneT], program: Program, found: Collection[str]) -> None:
        self.sampler, self.program, self.found = sampler, program, found
        self._chances: dict[Hashable, dict[Pair, float]] = {}

    def __call__(self, rng: Rng, plan: Plan) -> tuple[SceneT, Query]:
        hit = None
        for hit in islice(self._hits(rng, plan), self.sampler.passes + 1):
            if self._is_open(rng, plan, *hit):
                break
        if hit is None:
            raise Exhausted("no scene had a question with the dealt answer")
        return hit[0], self.program.query(hit[0], plan.query_id, hit[1])

    def limits(self, plan: Plan) -> Limits:
        drawn = {name: (value,) for name, value in plan.knobs.items()}
        return Limits(drawn | {name: plan.allowed[name] for name in self.found}, plan.knobs)

    def _hits(self, rng: Rng, plan: Plan) -> Iterator[tuple[SceneT, Fields]]:
        """Scenes of the split, each with a question that has the dealt answer."""
        sampler, limits = self.sampler, self.limits(plan)
        setting = Setting(plan.level, plan.query_id, plan.knobs, plan.pins)
        turns = round(sampler.turns / plan.share) if sampler.rearrange else 1
        # Hashing a scene costs less than solving many questions, and more than solving one.
        split_first = plan.share < 0.5 and self.program.operands and not sampler.keep_question
        thins = sampler.telling is not None and not plan.pins.keys() & plan.allowed.keys()
        left = sampler.patience / plan.share
        while left > 0:
            left -= 1
            try:
                drawn = sampler.prior(rng, setting)
            except Rejected:
                continue
            kept = self._blind(rng, drawn, plan, limits) if sampler.keep_question else None
            for scene in self._arrangements(rng, drawn, turns) if kept != [] else ():
                left -= scene is not drawn
                if split_first and not plan.in_split(scene):
                    continue
                choices = kept or self._some(rng, scene, plan, limits)
                spared = self._spared(rng, scene, choices, plan) if thins else choices
                answered = self.program.answered(scene, spared, limits)
                fitting = (
                    pair for pair in answered if sampler.trade_letters or plan.accepts(pair[1])
                )
                if (hit := next(fitting, None)) is None:
                    continue
                asked, answer = hit
                if sampler.trade_letters:
                    scene = sampler.trade_letters(scene, str(answer), str(plan.answer))
                if split_first or plan.in_split(scene):
                    yield scene, asked
                    break

    def _blind(self, rng: Rng, scene: SceneT, plan: Plan, limits: Limits) -> list[Fields]:
        choices = self._some(rng, scene, plan, limits)
        fitting = (one for one in choices if self.program.within(scene, one, limits))
        return list(islice(fitting, 1))

    def _some(self, rng: Rng, scene: SceneT, plan: Plan, limits: Limits) -> list[Fields]:
        return self.program.some_candidates(rng, scene, plan.query_id, limits)

    def _arrangements(self, rng: Rng, scene: SceneT, turns: int) -> Iterator[SceneT]:
        yield scene
        for _ in range(turns - 1):
            try:
                scene = self.sampler.rearrange(rng, scene)  # type: ignore[misc]
            except Rejected:
                continue
            yield scene

    def _spared(
        self, rng: Rng, scene: SceneT, choices: list[Fields], plan: Plan
    ) -> Iterator[Fields]:
        """Those that would be kept if they had the dealt answer. The rest need no solving."""
        telling, least = self.sampler.telling, 1 / (self.sampler.passes + 1)
        key = plan.level, plan.query_id
        assert telling
        if key not in self._chances:
            pairs = islice(self._pilot(plan), PILOT_PAIRS * self.sampler.pilot)
            self._chances[key] = keep_chances(pairs, self.sampler.fair, least)
        # One bar for all, so that an answer gains nothing from having many questions.
        chances, bar = self._chances[key], rng.random()
        for operands in choices:
            if bar < least or bar < chances.get((telling(scene, **operands), plan.answer), 0):
                yield operands

    def _pilot(self, plan: Plan) -> Iterator[Pair]:
        """The counts and answers of legal questions. It depends on no row, so neither do they."""
        assert self.sampler.telling
        rng = Rng("pilot", plan.level, plan.query_id)
        for _ in range(self.sampler.pilot):
            knobs = {name: rng.choice(values) for name, values in plan.allowed.items()}
            limits = self.limits(replace(plan, knobs=knobs))
            try:
                scene = self.sampler.prior(rng, Setting(plan.level, plan.query_id, knobs, {}))
            except Rejected:
                continue
            choices = self._some(rng, scene, plan, limits)
            yield from dict.fromkeys(
                (self.sampler.telling(scene, **operands), answer)
                for operands, answer in self.program.answered(scene, choices, limits)
                if answer in plan.support
            )

    def _is_open(self, rng: Rng, plan: Plan, scene: SceneT, operands: Fields) -> bool:
        """Whether neither the scene nor the question gives the answer away without the other."""
        sampler, program = self.sampler, self.program
        unpinned = {name: values for name, values in plan.allowed.items() if name not in plan.pins}
        limits = Limits(unpinned, plan.knobs)
        if program.operands:
            others = program.answered(scene, self._some(rng, scene, plan, limits), limits)
            if not _has_distinct((answer for _, answer in others), sampler.spread, plan):
                return False
        for name in operands if sampler.each_operand else ():
            others = program.answered(scene, program.varied(scene, operands, name, limits), limits)
            if not _has_distinct((answer for _, answer in others), 2, plan):
                return False
        scenes = self._arrangements(rng, scene, sampler.turns if sampler.rearrange else 1)
        answers = (program.answer(other, operands, limits) for other in scenes)
        return sampler.rivals < 2 or _has_distinct(answers, sampler.rivals, plan)


def _has_distinct(answers: Iterable[Answer | None], count: int, plan: Plan) -> bool:
    """Answers that are never dealt do not count, since a guesser would learn to pass them over."""
    seen: set[Answer | None] = set()
    for answer in answers:
        if answer in plan.support:
            seen.add(answer)
        if len(seen) >= count:
            return True
    return False
