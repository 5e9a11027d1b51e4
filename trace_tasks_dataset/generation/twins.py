"""Finds the edit that gives a scene its twin: another answer, the same rules, the same split."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import Any, NamedTuple

from ..core.errors import Rejected
from ..core.rng import Rng
from ..core.types import Answer, Notes, Solution
from ..programs.task import Plan, Query
from ..programs.trail import Trail
from ..scenes.base import Edit, Scene, Style
from .recipe import Recipe
from .splits import SHARES

PATIENCE = 12
"""Scenes that must offer the twin's planned answer before any other answer will do."""
PROGRAM_PATIENCE = 4
MAX_EDITS = 400

_NO_TWIN = "no edit gives a twin"


class Twin(NamedTuple):
    edit: Edit[Any]
    solution: Solution
    notes: Notes


class TwinSearch:
    """The search for one pair, through all of its attempts."""

    def __init__(self, recipe: Recipe, rng: Rng, bucket: Sequence[Answer]) -> None:
        self.recipe, self.task, self.rng = recipe, recipe.task, rng
        # One edit moves a measured answer only a little, so for those any other will do.
        self.planned = None if self.task.is_measured else _neighbour(recipe, bucket)
        share = SHARES[recipe.split]
        self.patience = PROGRAM_PATIENCE if self.task.program else PATIENCE / share
        self.barren = 0
        """Scenes that gave no twin."""

    def of(self, scene: Scene[Any], query: Query, answer: Answer, plan: Plan) -> Twin:
        """The twin of a scene: with a neighbouring answer, to keep twins even; in the end, any."""
        own = (
            None
            if self.task.groups and self.task.is_measured
            else self.task.listed_as(scene, answer)
        )
        others = [other for other in self.recipe.choices.answers if other != own]
        wanted = others if self.planned is None or self.barren >= self.patience else self.planned
        # A held-out scene from a program's sampler is too dear to give up while it has any twin.
        settles = self.task.program and self.recipe.split != "train"
        second_best = None
        for edit in islice(self.task.edits(self.rng, scene, query), MAX_EDITS):
            allowed = others if settles and not second_best else wanted
            twin = self._twin(edit, query, plan, answer, allowed)
            if twin and self.task.listed_as(edit.scene, twin.solution.answer) in wanted:
                return twin
            second_best = second_best or twin
        if second_best:
            return second_best
        self.barren += 1
        raise Rejected(_NO_TWIN)

    def arrange(self, scene: Scene[Any], edit: Edit[Any], rng: Rng, style: Style) -> Any:
        """The layout that both twins share."""
        if not edit.fuller:
            return scene.arrange(rng, style)
        try:
            return edit.scene.arrange(rng, style)
        except Rejected:
            self.barren += 1  # in some styles the planned answer hardly ever fits
            raise

    def _twin(
        self, edit: Edit[Any], query: Query, plan: Plan, first: Answer, wanted: Collection[Answer]
    ) -> Twin | None:
        program, scene = self.task.program, edit.scene

        def suits(solution: Solution) -> bool:
            answer = solution.answer
            return answer != first and self.task.listed_as(scene, answer) in wanted

        # Most edits leave the answer as it is, which a program shows faster than any hash.
        try:
            if not self.task.obeys(scene, query, plan):
                return None
            if program and not suits(program.run(Trail(recording=False), scene, **query.operands)):
                return None
            if not plan.in_split(scene):
                return None
            solution = self.task.solve(scene, query)
        except Rejected:
            return None
        if not suits(solution):
            return None
        notes = self.task.notes(scene, query, solution)
        keeps_pins = all(notes.params.get(name, pin) == pin for name, pin in self.recipe.pins)
        return Twin(edit, solution, notes) if keeps_pins else None


def _neighbour(recipe: Recipe, bucket: Sequence[Answer]) -> Sequence[Answer]:
    buckets = recipe.choices.buckets
    place, last = buckets.index(bucket), len(buckets) - 1
    upward = Rng(recipe.instance_seed, "twin").random() < _upward_chance(place, last)
    return buckets[place + 1 if upward else place - 1]


def _upward_chance(place: int, last: int) -> float:
    """How often a twin takes the next answer up, so that steps of one spread most evenly."""
    if last % 2:
        return 1 - place % 2  # an even number of answers pairs off exactly
    if place % 2 == 0:
        return 1 - place / last
    return (place + 1) / (last + 2)
