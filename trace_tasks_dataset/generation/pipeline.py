"""From a recipe to a solved, drawn example. Written once, for every task."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import Any

from ..core.errors import GenerationError, Rejected, require
from ..core.rng import Rng, deal
from ..core.types import Answer, Notes, Solution
from ..scenes.base import Drawing, Edit, Scene, Style
from ..tasks.base import Plan, Query
from .recipe import Recipe
from .splits import SHARES, split_of

MAX_ATTEMPTS = 30_000
KNOB_PATIENCE = 500
"""Attempts after which the knobs, but never the answer, query or style, are drawn afresh."""
TWIN_PATIENCE = 12
"""Scenes that must offer the twin's planned answer before any other answer will do."""
MAX_EDITS = 400
MAX_TWIN_CHANGE = 0.10

OTHER_SPLIT = "scene belongs to another split"
_NO_TWIN = "no edit gives a twin"


@dataclass(frozen=True)
class Example:
    recipe: Recipe
    plan: Plan
    style: Style
    scene: Scene[Any]
    query: Query
    solution: Solution
    notes: Notes
    drawing: Drawing
    edit: Edit[Any] | None
    """For twins, the edit that turns the first row's scene into the second's."""
    rejections: Mapping[str, int]


def seed_namespaces(recipe: Recipe) -> tuple[str, str]:
    """The names of the random streams for the puzzle and for its look."""
    return f"{recipe.task.task_id}.dataset", f"{recipe.task.task_id}:scene_variant"


def make_example(recipe: Recipe) -> Example:
    if recipe.twins:
        pair = _make_pair(replace(recipe, index=recipe.draw_index * 2))
        return replace(pair[recipe.index % 2], recipe=recipe)
    return _Search(recipe).run()[0]


@lru_cache(maxsize=1)
def _make_pair(recipe: Recipe) -> list[Example]:
    return _Search(recipe).run()


def _deal_answer_and_query(recipe: Recipe) -> tuple[Answer, str]:
    """Each deck of rows holds every answer once, and each round of decks every pair once."""
    answers, query_ids = recipe.choices.answers, recipe.choices.query_ids
    card = deal(len(answers), recipe.draw_index, *recipe.series, "answer")
    deck = recipe.draw_index // len(answers)
    round_start = deck // len(query_ids) * len(answers)
    turn = deal(len(query_ids), deck, *recipe.series, "query")
    offset = deal(len(answers), round_start + card, *recipe.series, "offset")
    return answers[card], query_ids[(turn + offset) % len(query_ids)]


class _Search:
    """Draws scenes until one obeys every rule. The answer, query and style are fixed first."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.task, self.choices = recipe, recipe.task, recipe.choices
        seed = recipe.instance_seed
        self.rng, self.style_rng = (Rng(seed, name) for name in seed_namespaces(recipe))
        self.style = self.choices.draw_style(self.style_rng)
        self.rejections: Counter[str] = Counter()
        self.answer, self.query_id = _deal_answer_and_query(recipe)

    def run(self) -> list[Example]:
        # The same effort for each split, net of the scenes that belong to the others.
        share = SHARES[self.recipe.split] ** (2 if self.recipe.twins else 1)
        for _ in range(MAX_ATTEMPTS // KNOB_PATIENCE):
            plan = self.choices.draw_plan(self.rng, self.query_id, self.answer)
            for _ in range(round(KNOB_PATIENCE / share)):
                try:
                    return self._attempt(plan)
                except Rejected as rejection:
                    self.rejections[str(rejection)] += 1
        causes = "; ".join(
            f"{why} ({count} times)" for why, count in self.rejections.most_common(3)
        )
        raise GenerationError(
            f"No scene for row {self.recipe.row_id} with answer {self.answer} and params "
            f"{dict(self.recipe.pins)} obeys every rule, and rules are never relaxed: {causes}."
        )

    def _attempt(self, plan: Plan) -> list[Example]:
        scene, query = self.task.sample(self.rng, plan)
        require(split_of(scene) == self.recipe.split, OTHER_SPLIT)
        solution = self._solve(scene, query, plan)
        if solution.answer != plan.answer:
            raise GenerationError(
                f"Row {self.recipe.row_id}: the sampler aimed at {plan.answer!r}, "
                f"but the program finds {solution.answer!r}."
            )
        solved = [(scene, solution, self.task.notes(scene, query, solution))]
        edit = None
        if self.recipe.twins:
            edit, twin_solution, twin_notes = self._find_twin(scene, query, plan)
            solved.append((edit.scene, twin_solution, twin_notes))
        layout = scene.arrange(self.style_rng, self.style)
        examples = []
        for scene, solution, notes in solved:
            drawing = scene.draw(layout, self.style)
            drawing.canvas.finish()
            context = self.recipe, plan, self.style
            examples.append(
                Example(*context, scene, query, solution, notes, drawing, edit, self.rejections)
            )
        if edit:
            change = examples[0].drawing.canvas.share_changed(examples[1].drawing.canvas)
            require(0 < change < MAX_TWIN_CHANGE, "twin changes no pixel, or too many")
        return examples

    def _solve(self, scene: Scene[Any], query: Query, plan: Plan) -> Solution:
        require(self.task.obeys(scene, query, plan), "scene breaks the task's rules")
        return self.task.solve(scene, query)

    def _find_twin(
        self, scene: Scene[Any], query: Query, plan: Plan
    ) -> tuple[Edit[Any], Solution, Notes]:
        wanted = self._twin_answers()
        for edit in islice(scene.edits(self.rng), MAX_EDITS):
            if split_of(edit.scene) != self.recipe.split:
                continue
            try:
                solution = self._solve(edit.scene, query, plan)
            except Rejected:
                continue
            if solution.answer in wanted:
                notes = self.task.notes(edit.scene, query, solution)
                if all(notes.params.get(name, pin) == pin for name, pin in self.recipe.pins):
                    return edit, solution, notes
        raise Rejected(_NO_TWIN)

    def _twin_answers(self) -> Collection[Answer]:
        """A neighbouring answer, picked to keep twins balanced; in the end, any other."""
        answers = self.choices.answers
        if self.rejections[_NO_TWIN] >= TWIN_PATIENCE / SHARES[self.recipe.split]:
            return [answer for answer in answers if answer != self.answer]
        place, last = answers.index(self.answer), len(answers) - 1
        upward = Rng(self.recipe.instance_seed, "twin").random() < _upward_chance(place, last)
        return [answers[place + 1 if upward else place - 1]]


def _upward_chance(place: int, last: int) -> float:
    """How often a twin takes the next answer up, so that steps of one spread most evenly."""
    if last % 2:
        return 1 - place % 2  # an even number of answers pairs off exactly
    if place % 2 == 0:
        return 1 - place / last
    return (place + 1) / (last + 2)
