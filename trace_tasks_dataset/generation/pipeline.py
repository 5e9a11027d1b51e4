"""From a recipe to a solved, drawn example. Written once, for every task."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

from ..core.errors import Exhausted, GenerationError, Rejected, require
from ..core.rng import Rng, deal
from ..core.types import Answer, Notes, Solution
from ..programs.task import Plan, Query
from ..scenes.base import Drawing, Edit, Scene, Style
from .recipe import Recipe
from .splits import SHARES, split_of
from .twins import TwinSearch

T = TypeVar("T")

MAX_ATTEMPTS = 30_000
KNOB_PATIENCE = 500
"""Attempts after which the knobs, but never the answer, query or style, are drawn afresh."""
EXHAUSTION = 50
"""The attempts that it counts for when a sampler gives up on its knobs."""
MAX_TWIN_CHANGE = 0.10

OTHER_SPLIT = "scene belongs to another split"


@dataclass(frozen=True)
class Puzzle:
    recipe: Recipe
    plan: Plan
    style: Style
    scene: Scene[Any]
    query: Query
    solution: Solution
    rejections: Mapping[str, int]

    @property
    def listed(self) -> Answer:
        """The answer, or its group."""
        return self.recipe.task.listed_as(self.scene, self.solution.answer)


@dataclass(frozen=True)
class Example(Puzzle):
    notes: Notes
    drawing: Drawing
    edit: Edit[Any] | None
    """For twins, the edit that turns the first row's scene into the second's."""


def seed_namespaces(recipe: Recipe) -> tuple[str, str]:
    """The names of the random streams for the puzzle and for its look."""
    return f"{recipe.task.task_id}.dataset", f"{recipe.task.task_id}:scene_variant"


def make_example(recipe: Recipe) -> Example:
    if recipe.twins:
        pair = _make_pair(replace(recipe, index=recipe.draw_index * 2))
        return replace(pair[recipe.index % 2], recipe=recipe)
    search = _Search(recipe)
    return search.run(search.examples)[0]


@lru_cache(maxsize=1)
def _make_pair(recipe: Recipe) -> list[Example]:
    search = _Search(recipe)
    return search.run(search.examples)


def make_puzzle(recipe: Recipe) -> Puzzle:
    """A row's scene, question and answer, without the picture that may yet reject them."""
    search = _Search(recipe)
    return search.run(search.puzzle)


def _deal_answer_and_query(recipe: Recipe) -> tuple[Sequence[Answer], str]:
    """Each deck of rows holds every answer once, and each round of decks every pair once."""
    answers, query_ids = recipe.choices.buckets, recipe.choices.query_ids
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
        self.style = self.choices.draw_style(self.style_rng, Rng(seed, "look"))
        self.rejections: Counter[str] = Counter()
        self.bucket, self.query_id = _deal_answer_and_query(recipe)
        self.twins = TwinSearch(recipe, self.rng, self.bucket) if recipe.twins else None

    def run(self, attempt: Callable[[Plan], T]) -> T:
        # The same effort for each split, net of the scenes that belong to the others.
        share = SHARES[self.recipe.split] ** (2 if self.recipe.twins else 1)
        effort = 0
        while effort < MAX_ATTEMPTS:
            plan = self.choices.draw_plan(self.rng, self.query_id, self.bucket, self.recipe.split)
            spent = KNOB_PATIENCE
            for _ in range(round(KNOB_PATIENCE / share)):
                try:
                    return attempt(plan)
                except Rejected as rejection:
                    self.rejections[str(rejection)] += 1
                    if isinstance(rejection, Exhausted):
                        spent = EXHAUSTION
                        break
            effort += spent
        causes = "; ".join(
            f"{why} ({count} times)" for why, count in self.rejections.most_common(3)
        )
        answer = " or ".join(map(str, self.bucket))
        raise GenerationError(
            f"No scene for row {self.recipe.row_id} with answer {answer} and params "
            f"{dict(self.recipe.pins)} obeys every rule, and rules are never relaxed: {causes}."
        )

    def puzzle(self, plan: Plan) -> Puzzle:
        scene, query = self.task.sample(self.rng, plan)
        require(split_of(scene) == self.recipe.split, OTHER_SPLIT)
        solution = self._solve(scene, query, plan)
        return Puzzle(self.recipe, plan, self.style, scene, query, solution, self.rejections)

    def examples(self, plan: Plan) -> list[Example]:
        puzzle = self.puzzle(plan)
        scene, query, solution = puzzle.scene, puzzle.query, puzzle.solution
        solved = [(scene, solution, self.task.notes(scene, query, solution))]
        if self.twins:
            edit, twin_solution, twin_notes = self.twins.of(scene, query, solution.answer, plan)
            solved.append((edit.scene, twin_solution, twin_notes))
            layout = self.twins.arrange(scene, edit, self.style_rng, self.style)
        else:
            edit, layout = None, scene.arrange(self.style_rng, self.style)
        examples = []
        for scene, solution, notes in solved:
            drawing = scene.draw(layout, self.style).finished()
            context = self.recipe, plan, self.style
            examples.append(
                Example(*context, scene, query, solution, self.rejections, notes, drawing, edit)
            )
        if edit:
            change = examples[0].drawing.canvas.share_changed(examples[1].drawing.canvas)
            require(0 < change < MAX_TWIN_CHANGE, "twin changes no pixel, or too many")
        return examples

    def _solve(self, scene: Scene[Any], query: Query, plan: Plan) -> Solution:
        require(self.task.obeys(scene, query, plan), "scene breaks the task's rules")
        solution = self.task.solve(scene, query)
        if not plan.accepts(self.task.listed_as(scene, solution.answer)):
            raise GenerationError(
                f"Row {self.recipe.row_id}: the sampler aimed at {plan.answer!r}, "
                f"but the program finds {solution.answer!r}."
            )
        return solution
