"""Stacks at random, all of which can be read from one picture."""

from dataclasses import replace
from itertools import islice, product

from ..core.errors import require
from ..core.knobs import by_level
from ..core.rng import Rng
from .cube_stack import PAINTS, UNPAINTED, Square, Stack, shows_top
from .voxel_sight import HIGH_CAMERAS, packed

SIZES = by_level((3, 2, 3), (4, 3, 3), (4, 4, 4), (5, 4, 5), (6, 5, 6))
"""The board's width and depth, and the greatest height."""


def random_stack(rng: Rng, level: int) -> Stack:
    """A rough slope, built from the front, with each column tall enough for its top to show."""
    (width, depth, limit), camera = SIZES[level], rng.choice(HIGH_CAMERAS)
    foot, peak = rng.uniform(0, 1.2), rng.uniform(0.6, 1.05) * limit
    lean, roughness = rng.uniform(0.25, 0.75), rng.uniform(1, 1.7)
    heights = [[0] * width for _ in range(depth)]
    cubes: list[int] = []
    for row, place in product(range(depth)[::-1], range(width)[::-1]):
        nearness = lean * row / (depth - 1) + (1 - lean) * place / (width - 1)
        aim = peak + (foot - peak) * nearness + rng.uniform(-roughness, roughness)
        height = min(limit, max(0, round(aim)))
        while not shows_top(camera, (row, place), height, cubes):
            height += 1
        heights[row][place] = height
        cubes += [packed((place, y, row)) for y in range(height)]
    stack = Stack(camera, tuple(map(tuple, heights)), limit)
    require(stack.is_readable(), "a column's height cannot be told")
    return stack


def with_painted_columns(rng: Rng, stack: Stack, each: int) -> Stack:
    """So many columns of each colour."""
    standing = [square for square, height in stack.columns.items() if height]
    require(len(standing) > each * len(PAINTS), "too few columns to paint")
    paints = zip(rng.sample(standing, each * len(PAINTS)), PAINTS * each, strict=True)
    return replace(stack, paints=tuple(sorted(paints)))


def with_views(rng: Rng, stack: Stack, side: str, forms: tuple[int, ...]) -> Stack:
    """The views of a family of stacks, and any one of those stacks, so no view is likelier.

    For each number in `forms`, one line of sight takes so many forms, in every combination.
    """
    standing = (square for square, height in stack.columns.items() if height)
    paints = ((square, rng.choice((*PAINTS, UNPAINTED))) for square in standing)
    stack = replace(stack, paints=tuple(pair for pair in paints if pair[1] != UNPAINTED))
    require(stack.paints, "no column is painted")
    lanes, own = rng.sample(stack.lanes(side), len(forms)), stack.view(side)

    def tells(change: dict[Square, int]) -> bool:
        changed = stack.with_heights(change)
        return changed.view(side) != own and changed.is_readable()

    choices = []
    for lane, count in zip(lanes, forms, strict=True):
        changes = ({square: height} for square, height in stack.nudges(rng, lane))
        choices.append([{}, *islice(filter(tells, changes), count - 1)])
        require(len(choices[-1]) == count, "a line of sight has too few forms")
    family = [
        stack.with_heights({square: height for one in mix for square, height in one.items()})
        for mix in product(*choices)
    ]
    views, shown = [member.view(side) for member in family], rng.choice(family)
    require(len(set(views)) == len(views), "two views are alike")
    require(shown.is_readable(), "a column's height cannot be told")
    return replace(shown, side=side, views=tuple(rng.shuffled(views)))
