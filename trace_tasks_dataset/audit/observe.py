"""What can be seen of a puzzle without its reasoning."""

from collections.abc import Mapping
from typing import Any

from ..core.types import Fields
from ..generation.pipeline import Puzzle
from ..scenes.base import Scene


def numbers_in(operands: Fields) -> Fields:
    return {f"operand {name}": v for name, v in operands.items() if isinstance(v, int | float)}


def operand_features(puzzle: Puzzle, query_id: str, operands: Fields) -> Fields:
    """The question's numbers, and what a glance says of each thing that it names."""
    program, scene = puzzle.recipe.task.program, puzzle.scene
    given = operands | (program.facts(scene, **operands) if program else {})
    local = {
        f"{name}: {feature}": value
        for name, operand in operands.items()
        for feature, value in _local(scene, operand).items()
    }
    return {"query": query_id, **numbers_in(given), **local}


def counts(puzzle: Puzzle) -> Fields:
    scene, query = puzzle.scene, puzzle.query
    own = puzzle.recipe.task.tallies(scene, query)
    return {**scene.tallies(), **own, **operand_features(puzzle, query.id, query.operands)}


def _local(scene: Scene[Any], operand: Any) -> Mapping[str, float]:
    """An operand may be a pair of things, such as an edge's ends."""
    if (whole := scene.local(operand)) or not isinstance(operand, tuple):
        return whole
    parts = enumerate(map(scene.local, operand))
    return {f"{place} {name}": value for place, part in parts for name, value in part.items()}
