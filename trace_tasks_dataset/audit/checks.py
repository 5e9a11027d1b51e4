"""The audit's checks and their limits."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from ..core.errors import OptionError
from ..core.types import SPLITS, Answer
from ..generation.pipeline import MAX_ATTEMPTS
from ..generation.recipe import Recipe
from . import learners
from .observe import Observation, observe

FULL_ROWS = 2000
"""The number of rows for which the limits are set."""

# The most that each may score above chance.
RULE_MARGIN = 0.20
CLASSIFIER_MARGIN = 0.25
BLIND_MARGIN = 0.04

RULE_FLOOR = 0.25
"""The least that a rule may score, as a share of chance: one that is always wrong is a clue."""
MAX_IMBALANCE = 0.02
MAX_DUPLICATES = 0.05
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
    support = recipe.choices.answers
    if len(support) < 2:
        raise OptionError(f"These params leave {recipe.task.name} one answer: nothing to audit.")
    if rows < (least := 2 * learners.FOLDS * len(support)):
        raise OptionError(f"Auditing {recipe.task.name} takes at least {least} rows, not {rows}.")
    seen = [observe(replace(recipe, index=index)) for index in range(rows)]
    rejections = sum((Counter(row.rejections) for row in seen), Counter[str]())
    return Audit(
        recipe.task.name,
        recipe.level,
        rows,
        1 / len(support),
        [*_shortcut_checks(seen, support), *_hygiene_checks(recipe, seen, support)],
        {why: count / rows for why, count in rejections.most_common()},
    )


def _shortcut_checks(seen: Sequence[Observation], support: Sequence[Answer]) -> Iterator[Check]:
    answers, chance = [row.answer for row in seen], 1 / len(support)

    def noise(share: float) -> float:
        """Three standard errors more than a full run has: a short run is not failed on luck."""
        extra = max(0.0, len(seen) ** -0.5 - FULL_ROWS**-0.5)
        return 3 * math.sqrt(share * (1 - share)) * extra

    def check(kind: str, name: str, value: float, margin: float, least: float = 0.0) -> Check:
        return Check(kind, name, value, chance + margin + noise(chance + margin), least)

    floor = max(0.0, chance * RULE_FLOOR - noise(chance * RULE_FLOOR))
    for name in seen[0].guesses:
        guesses = [row.guesses[name] for row in seen]
        credit = sum(
            _credit(g, answer, support) for g, answer in zip(guesses, answers, strict=True)
        )
        yield check("rule", name, credit / len(seen), RULE_MARGIN, floor)
        relabelled = learners.accuracy_from_lookup(guesses, answers)
        yield check("relabelled rule", name, relabelled, CLASSIFIER_MARGIN)
    from_tallies = learners.accuracy_from_features([row.tallies for row in seen], answers)
    yield check("classifier", "counts and sizes", from_tallies, CLASSIFIER_MARGIN)
    from_prompt = learners.accuracy_from_text([row.prompt for row in seen], answers)
    yield check("prompt", "the prompt alone", from_prompt, BLIND_MARGIN)
    from_style = learners.accuracy_from_features([row.style for row in seen], answers)
    yield check("style", "the style alone", from_style, BLIND_MARGIN)


def _credit(guess: Answer | None, answer: Answer, support: Sequence[Answer]) -> float:
    """A rule gets every help: no guess is a random one, and a number goes to the nearest answer."""
    if guess is None:
        return 1 / len(support)
    if not isinstance(guess, str):
        number = guess
        guess = min(support, key=lambda choice: abs(int(choice) - number))
    return float(guess == answer)


def _hygiene_checks(
    recipe: Recipe, seen: Sequence[Observation], support: Sequence[Answer]
) -> Iterator[Check]:
    rows = len(seen)
    counts = Counter(row.answer for row in seen)
    imbalance = max(abs(counts[answer] / rows - 1 / len(support)) for answer in support)
    yield Check(
        "balance", "greatest distance from an even share", imbalance, MAX_IMBALANCE + 1 / rows
    )

    puzzles = {recipe.split: {row.puzzle for row in seen}}
    repeats = 1 - len(puzzles[recipe.split]) / rows
    yield Check(
        "duplicates", "repeated puzzles", repeats, MAX_DUPLICATES * max(1, rows / FULL_ROWS)
    )

    for split in SPLITS:
        if split not in puzzles:
            other = replace(recipe, split=split, seed=recipe.seed + len(puzzles))
            puzzles[split] = {observe(replace(other, index=i)).puzzle for i in range(rows // 10)}
    shared = sum(len(first & second) for first, second in combinations(puzzles.values(), 2))
    yield Check("overlap", "puzzles in two splits", shared, 0)

    worst = max(sum(row.rejections.values()) for row in seen)
    yield Check("rejections", "most rejected draws in one row", worst, MAX_REJECTIONS)
