"""The audit's checks and their limits."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from ..core.errors import OptionError
from ..core.types import Answer
from ..generation.pipeline import (
    MAX_ATTEMPTS,
    OTHER_SPLIT,
    Example,
    Puzzle,
    make_example,
    make_puzzle,
)
from ..generation.recipe import Recipe
from ..programs.task import View
from ..rows.prompt import own_words
from . import learners, solvers
from .observe import counts

FULL_ROWS = 3000
"""The number of rows for which the limits are set."""

MOST_IN_PART = 0.60
"""For a solver with an operand hidden or a step skipped."""
MOST_OF_TWO = 0.75
"""The same, where the hidden operand has only two values."""

# The most that each may score above chance.
COUNTS_MARGIN = 0.30
BLIND_MARGIN = 0.04
RULE_MARGIN = 0.20
RELABELLED_MARGIN = 0.25

RULE_FLOOR = 0.25
"""The least that a rule may score, as a share of chance: one that is always wrong is a clue."""
MAX_IMBALANCE = 0.02
MAX_DUPLICATES = 0.5
MAX_OVERLAP = 0.05
MAX_REJECTIONS = MAX_ATTEMPTS // 6
"""In any one row, so that a hundred million rows stay well inside the pipeline's bound."""


@dataclass(frozen=True)
class Check:
    kind: str
    name: str
    value: float
    most: float
    least: float = 0.0

    @property
    def passed(self) -> bool:
        return self.least <= self.value <= self.most


@dataclass(frozen=True)
class Audit:
    task: str
    level: int
    rows: int
    chance: float
    checks: Sequence[Check]
    rejections: dict[str, float]
    """Rejected draws for each row made, by reason."""

    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.checks)

    def worst(self, kind: str) -> Check:
        return max((check for check in self.checks if check.kind == kind), key=lambda c: c.value)


def audit_task(recipe: Recipe, rows: int = FULL_ROWS) -> Audit:
    """Audit the first rows of the recipe's series."""
    learners.require_sklearn()
    task, buckets = recipe.task, recipe.choices.buckets
    if len(buckets) < 2:
        raise OptionError(f"These params leave {task.name} one answer: nothing to audit.")
    if rows < (least := 10 * len(buckets)):
        raise OptionError(f"Auditing {task.name} takes at least {least} rows, not {rows}.")
    # Declared shortcuts may look at where things were drawn, and a sampler that knows the answer
    # may let it into the picture's size.
    make = make_puzzle if task.program and not task.shortcuts else make_example
    seen = [make(replace(recipe, index=index)) for index in range(rows)]
    other = replace(
        recipe, split="train" if recipe.split == "test" else "test", seed=recipe.seed + 1
    )
    held_out = [make_puzzle(replace(other, index=index)) for index in range(rows // 10)]
    rejections = sum((Counter(row.rejections) for row in seen), Counter[str]())
    del rejections[OTHER_SPLIT]
    return Audit(
        task.name,
        recipe.level,
        rows,
        1 / len(buckets),
        [*shortcut_checks(seen), *_hygiene_checks(seen, held_out)],
        {why: count / rows for why, count in rejections.most_common()},
    )


def shortcut_checks(seen: Sequence[Puzzle]) -> Iterator[Check]:
    """Measured answers are guessed by their bucket, but for the solvers of the program."""
    recipe = seen[0].recipe
    dealt, chance = _dealt(seen), 1 / len(recipe.choices.buckets)

    def noise(share: float) -> float:
        """Three standard errors more than a full run has: a short run is not failed on luck."""
        extra = max(0.0, len(seen) ** -0.5 - FULL_ROWS**-0.5)
        return 3 * math.sqrt(max(0, share * (1 - share))) * extra

    def check(kind: str, name: str, value: float, most: float, least: float = 0.0) -> Check:
        return Check(kind, name, value, most + noise(most), least)

    if program := recipe.task.program:
        for name, accuracy, two_valued in solvers.with_an_operand_hidden(program, seen):
            yield check(
                "operand hidden", name, accuracy, MOST_OF_TWO if two_valued else MOST_IN_PART
            )
        for name, accuracy, _ in solvers.with_a_step_skipped(program, seen):
            yield check("step skipped", name, accuracy, MOST_IN_PART)
        grounding = solvers.from_marking_everything(program, seen)
        yield Check("marking", "grounding for marking everything", grounding, 1.0)
    drawn = [row for row in seen if isinstance(row, Example)]
    views = [View(r.scene, r.query, {e.id: e.center for e in r.drawing.entities}) for r in drawn]
    answers, floor = [r.solution.answer for r in drawn], chance * RULE_FLOOR
    for rule in recipe.task.shortcuts:
        name, guesses = rule.__name__.replace("_", " "), list(map(rule, views))
        credit = fmean(
            _credit(*pair, recipe.choices.answers) for pair in zip(guesses, answers, strict=True)
        )
        yield check("rule", name, credit, chance + RULE_MARGIN, max(0.0, floor - noise(floor)))
        relabelled = learners.accuracy_from_lookup(guesses, answers)
        yield check("relabelled rule", name, relabelled, chance + RELABELLED_MARGIN)
    from_counts = learners.accuracy_from_features(list(map(counts, seen)), dealt)
    yield check("classifier", "counts and sizes", from_counts, chance + COUNTS_MARGIN)
    if recipe.task.options_alone:
        from_options = solvers.from_the_options_alone(seen)
        yield check("options", "the options alone", from_options, chance + BLIND_MARGIN)
    from_prompt = learners.accuracy_from_text(list(map(own_words, seen)), dealt)
    yield check("prompt", "the prompt alone", from_prompt, chance + BLIND_MARGIN)
    from_style = learners.accuracy_from_features(list(map(_style, seen)), dealt)
    yield check("style", "the style alone", from_style, chance + BLIND_MARGIN)


def _dealt(seen: Sequence[Puzzle]) -> list[Answer]:
    """Each row's answer, or the first of its bucket."""
    first = {answer: bucket[0] for bucket in seen[0].recipe.choices.buckets for answer in bucket}
    return [first[row.listed] for row in seen]


def _style(row: Puzzle) -> dict[str, object]:
    knobs: dict[str, object] = {name: str(value) for name, value in row.style.knobs.items()}
    if isinstance(row, Example):
        knobs |= {"width": row.drawing.canvas.width, "height": row.drawing.canvas.height}
    return knobs


def _credit(guess: Answer | None, answer: Answer, support: Sequence[Answer]) -> float:
    """A rule gets every help: no guess is a random one, and a number goes to the nearest answer."""
    if guess is None:
        return 1 / len(support)
    if not isinstance(guess, str):
        number = guess
        guess = min(support, key=lambda choice: abs(int(choice) - number))
    return float(guess == answer)


def _hygiene_checks(seen: Sequence[Puzzle], held_out: Sequence[Puzzle]) -> Iterator[Check]:
    rows, buckets, dealt = len(seen), seen[0].recipe.choices.buckets, Counter(_dealt(seen))
    imbalance = max(abs(dealt[bucket[0]] / rows - 1 / len(buckets)) for bucket in buckets)
    yield Check(
        "balance", "greatest distance from an even share", imbalance, MAX_IMBALANCE + 1 / rows
    )

    # Two questions about one scene count as one puzzle unless their answers differ.
    puzzles = {(row.scene.canonical(), row.query.id, row.solution.answer) for row in seen}
    yield Check("duplicates", "repeated puzzles", 1 - len(puzzles) / rows, MAX_DUPLICATES)

    forms = {form for form, _, _ in puzzles}
    overlap = fmean(row.scene.canonical() in forms for row in held_out)
    yield Check("overlap", "held-out rows whose scene is among these", overlap, MAX_OVERLAP)

    worst = max(sum(n for why, n in row.rejections.items() if why != OTHER_SPLIT) for row in seen)
    yield Check("rejections", "most rejected draws in one row", worst, MAX_REJECTIONS)
