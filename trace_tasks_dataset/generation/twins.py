"""Finds the edit that gives a scene its twin: another answer, the same rules, the same split."""

from collections.abc import Collection, Iterable
from itertools import chain, islice
from typing import Any, NamedTuple

from ..core.errors import Rejected
from ..core.rng import Rng
from ..core.types import Answer, Notes, Solution
from ..scenes.base import Edit, Scene, Style
from ..tasks.base import Plan, Query
from .recipe import Recipe
from .splits import SHARES, split_of

PATIENCE = 12
"""Scenes that must offer the twin's planned answer before any other answer will do."""
MAX_EDITS = 400
MAX_VARIANTS = 256

_NO_TWIN = "no edit gives a twin"


class Twin(NamedTuple):
    edit: Edit[Any]
    solution: Solution
    notes: Notes


class TwinSearch:
    """The search for one pair, through all of its attempts."""

    def __init__(self, recipe: Recipe, rng: Rng, answer: Answer) -> None:
        self.recipe, self.task, self.rng = recipe, recipe.task, rng
        answers = recipe.choices.answers
        place, last = answers.index(answer), len(answers) - 1
        upward = Rng(recipe.instance_seed, "twin").random() < _upward_chance(place, last)
        self.planned = answers[place + 1 if upward else place - 1]
        self.others = [other for other in answers if other != answer]
        self.barren = 0
        """Scenes that gave no twin."""

    def of(self, scene: Scene[Any], query: Query, plan: Plan) -> Twin:
        """The twin of a scene that belongs to the split."""
        wanted = self._wanted(SHARES[self.recipe.split])
        return self._found(self._first(self._in_split(scene, query), query, plan, wanted))

    def among_variants(
        self, scene: Scene[Any], query: Query, plan: Plan
    ) -> tuple[Scene[Any], Query, Twin] | None:
        """The scene or one of its variants, such that both it and a twin belong to the split.

        Of a scene and its twin, 1 in 64 do so in a held-out split. Variants spare the sampler that.
        """
        assert self.task.variants
        wanted = self._wanted(SHARES["train"])
        variants = chain([(scene, query)], self.task.variants(self.rng, scene, query, plan))
        homed = (v for v in islice(variants, MAX_VARIANTS) if split_of(v[0]) == self.recipe.split)
        for turn, (variant, asked) in enumerate(homed):
            if twin := self._first(self._in_split(variant, asked), asked, plan, wanted):
                return variant, asked, twin
            if not turn:
                # With no twin in any split, further variants are not worth a look.
                self._found(self._first(self._edits(variant, asked), asked, plan, wanted))
        return None

    def arrange(self, scene: Scene[Any], edit: Edit[Any], rng: Rng, style: Style) -> Any:
        """The layout that both twins share."""
        if not edit.fuller:
            return scene.arrange(rng, style)
        try:
            return edit.scene.arrange(rng, style)
        except Rejected:
            self.barren += 1  # in some styles the planned answer hardly ever fits
            raise

    def _wanted(self, share: float) -> Collection[Answer]:
        """A neighbouring answer, picked to keep twins balanced; in the end, any other."""
        return self.others if self.barren >= PATIENCE / share else [self.planned]

    def _found(self, twin: Twin | None) -> Twin:
        if twin is None:
            self.barren += 1
            raise Rejected(_NO_TWIN)
        return twin

    def _edits(self, scene: Scene[Any], query: Query) -> Iterable[Edit[Any]]:
        return islice(self.task.edits(self.rng, scene, query), MAX_EDITS)

    def _in_split(self, scene: Scene[Any], query: Query) -> Iterable[Edit[Any]]:
        split = self.recipe.split
        return (edit for edit in self._edits(scene, query) if split_of(edit.scene) == split)

    def _first(
        self, edits: Iterable[Edit[Any]], query: Query, plan: Plan, wanted: Collection[Answer]
    ) -> Twin | None:
        for edit in edits:
            try:
                if not self.task.obeys(edit.scene, query, plan):
                    continue
                solution = self.task.solve(edit.scene, query)
            except Rejected:
                continue
            if solution.answer in wanted:
                notes = self.task.notes(edit.scene, query, solution)
                if all(notes.params.get(name, pin) == pin for name, pin in self.recipe.pins):
                    return Twin(edit, solution, notes)
        return None


def _upward_chance(place: int, last: int) -> float:
    """How often a twin takes the next answer up, so that steps of one spread most evenly."""
    if last % 2:
        return 1 - place % 2  # an even number of answers pairs off exactly
    if place % 2 == 0:
        return 1 - place / last
    return (place + 1) / (last + 2)
