"""Solvers that leave out part of the reasoning, derived from a task's traced program."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import Any, NamedTuple

from ..core.errors import Rejected
from ..core.types import Answer, Fields
from ..generation.pipeline import Puzzle
from ..programs.program import Limits, Program
from ..programs.trail import Step
from . import learners
from .observe import numbers_in, operand_features

_NEARLY_ALWAYS = 0.9
_MOST_RIVALS = 40
"""Legal questions that are weighed against each other. Beyond that, an even spread of them."""


class Guess(NamedTuple):
    name: str
    accuracy: float
    two_valued: bool = False


def _judged(puzzle: Puzzle, answer: Answer) -> Answer:
    """What a guess must get right. A name is learnt best by its place, which is just as exact."""
    task = puzzle.recipe.task
    return answer if task.is_measured else task.listed_as(puzzle.scene, answer)


def with_an_operand_hidden(program: Program, puzzles: Sequence[Puzzle]) -> Iterator[Guess]:
    """Learn which of the scene's legal questions get asked, and give their likeliest answer."""
    answers = [_judged(puzzle, puzzle.solution.answer) for puzzle in puzzles]
    fixed = {name for operands in program.queries.values() for name in operands}
    for name in (*program.operands, *sorted(fixed)):
        rivals = [_rivals(program, puzzle, name) for puzzle in puzzles]
        if max(map(len, rivals)) > 1:
            two_valued = fmean(len(row) <= 2 for row in rivals) >= _NEARLY_ALWAYS
            yield Guess(name, learners.accuracy_among_rivals(rivals, answers), two_valued)
    if program.operands:
        forms = [(puzzle.scene.canonical(), puzzle.query.id) for puzzle in puzzles]
        two_valued = all(len(_legal(program, p, p.query.id, {})) <= 2 for p in puzzles[:50])
        yield Guess(
            "all, by looking the scene up",
            learners.accuracy_from_lookup(forms, answers),
            two_valued,
        )


def _legal(
    program: Program, puzzle: Puzzle, query_id: str, known: Fields
) -> list[tuple[Fields, Answer]]:
    scene, limits = puzzle.scene, Limits(puzzle.plan.allowed, puzzle.plan.knobs)
    choices = program.candidates(scene, query_id, limits)
    fitting = [one for one in choices if all(one.get(name) == known[name] for name in known)]
    return list(program.answered(scene, fitting[:: len(fitting) // _MOST_RIVALS + 1], limits))


def _rivals(program: Program, puzzle: Puzzle, hidden: str) -> list[learners.Rival]:
    """The legal questions that differ from the asked one in this operand alone."""
    asked, scene = puzzle.query, puzzle.scene
    known = {name: value for name, value in asked.operands.items() if name != hidden}
    query_ids = [asked.id] if hidden in program.operands else program.queries
    legal = [
        (query_id, operands, answer)
        for query_id in query_ids
        for operands, answer in _legal(program, puzzle, query_id, known)
    ]
    traced = [program.trace(scene, operands) for _, operands, _ in legal]
    given = Counter(solution.answer for solution, _ in traced)
    whole = {**scene.tallies(), "questions": len(legal), "answers": len(given)}
    return [
        learners.Rival(
            {
                **whole,
                **operand_features(puzzle, query_id, operands),
                **_values(steps),
                "questions with this answer": given[solution.answer],
            },
            _judged(puzzle, solution.answer),
            operands == asked.operands,
        )
        for (query_id, operands, listed), (solution, steps) in zip(legal, traced, strict=True)
        if listed in puzzle.plan.support
    ]


def with_a_step_skipped(program: Program, puzzles: Sequence[Puzzle]) -> Iterator[Guess]:
    """Run the program without each step, and learn from that and from the earlier steps."""
    answers = [_judged(puzzle, puzzle.solution.answer) for puzzle in puzzles]
    trails = [program.trace(puzzle.scene, puzzle.query.operands)[1] for puzzle in puzzles]
    asked = [{"query": p.query.id, **numbers_in(p.query.operands)} for p in puzzles]
    for say in dict.fromkeys(step.say for steps in trails for step in steps if step.can_skip):
        cases = [k for k, steps in enumerate(trails) if any(step.say == say for step in steps)]
        if len(cases) < learners.FEWEST_ROWS:
            continue
        guesses = [_without(program, puzzles[k], say) for k in cases]
        features = [
            asked[k]
            | _values(_before(trails[k], say))
            | {"guess": "none" if guess is None else guess}
            for k, guess in zip(cases, guesses, strict=True)
        ]
        right = [answers[k] for k in cases]
        as_it_is = fmean(guess == answer for guess, answer in zip(guesses, right, strict=True))
        relabelled = learners.accuracy_from_lookup(guesses, right)
        yield Guess(say, max(as_it_is, relabelled, learners.accuracy_from_forest(features, right)))
    for say in dict.fromkeys(step.say for steps in trails for step in steps if step.ranking):
        picks = [
            (p, s) for p, steps in zip(puzzles, trails, strict=True) for s in steps if s.say == say
        ]
        # With no rank to ask for, the usual size is the greatest, and to find that is to compare.
        if len({repr(question) for question in asked}) > len(program.queries):
            yield Guess(f"{say} (take the usual size)", _by_usual_size(picks))


def _without(program: Program, puzzle: Puzzle, say: str) -> Answer | None:
    try:
        return _judged(puzzle, program.trace(puzzle.scene, puzzle.query.operands, say)[0].answer)
    except (Rejected, LookupError, ValueError, ArithmeticError, StopIteration):
        # Later steps may need this one.
        return None


def _before(steps: Sequence[Step], say: str) -> Sequence[Step]:
    return steps[: [step.say for step in steps].index(say)]


def _values(steps: Sequence[Step]) -> Fields:
    return {f"step: {s.say}": s.value for s in steps if isinstance(s.value, int | float)}


def _by_usual_size(picks: Sequence[tuple[Puzzle, Step]]) -> float:
    """Rank nothing: take the item nearest to the size that such a question's item usually has."""

    def kind(puzzle: Puzzle) -> Any:
        return puzzle.query.id, *(v for v in puzzle.query.operands.values() if isinstance(v, int))

    hits = []
    for taught, tried in ((picks[::2], picks[1::2]), (picks[1::2], picks[::2])):
        sizes: dict[Any, list[float]] = defaultdict(list)
        for puzzle, step in taught:
            sizes[kind(puzzle)] += [size for ids, size in step.ranking if ids == step.ids]
        usual = {key: median(values) for key, values in sizes.items() if values}
        for puzzle, step in tried:
            aim = usual.get(kind(puzzle), 0)
            hits.append(min(step.ranking, key=lambda item: abs(item[1] - aim))[0] == step.ids)
    return fmean(hits)


def from_the_options_alone(puzzles: Sequence[Puzzle]) -> float:
    """Learn what the right option looks like, by itself and beside the others.

    Wrong options that are each a small change of the right one make it the most typical.
    """
    rows, answers = [], [puzzle.solution.answer for puzzle in puzzles]
    for puzzle, answer in zip(puzzles, answers, strict=True):
        assert puzzle.recipe.task.options_alone
        options = puzzle.recipe.task.options_alone(puzzle.scene)
        held = Counter(trait for traits in options.values() for trait in traits.items())
        rivals = []
        for letter, traits in options.items():
            shared = {f"share its {name}": held[name, value] for name, value in traits.items()}
            features = {**traits, **shared, "likeness": sum(shared.values())}
            rivals.append(learners.Rival(features, letter, letter == answer))
        rows.append(rivals)
    return learners.accuracy_among_rivals(rows, answers)


def from_marking_everything(program: Program, puzzles: Sequence[Puzzle]) -> float:
    """The grounding for marking all that the widest step holding the true marks has looked at."""
    shares = []
    for puzzle in puzzles:
        marks = set(puzzle.solution.witnesses)
        steps = program.trace(puzzle.scene, puzzle.query.operands)[1]
        widest = max((len(step.ids) for step in steps if marks <= set(step.ids)), default=0)
        shares.append(len(marks) / widest if widest else 1.0)
    return fmean(shares)
