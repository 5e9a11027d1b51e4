"""Rank solids by their distance over the floor from a named one.

Depth is foreshortened, so the order in the picture is often another. The one that is asked for is
over 0.4 tiles nearer or farther than the next in rank.
"""

import math

from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.perspective_floor import PerspectiveFloor

from . import _floors as floors

PHRASINGS = (
    "Which is {ranked} to solid {origin}?",
    "Measured along the floor, which solid is the {ranked} to solid {origin}?",
    "Give the letter of the solid that really stands {ranked} to solid {origin}.",
    "Seen from overhead, which solid would be the {ranked} to solid {origin}?",
    "My robot is parked at solid {origin}, and all I have is this picture from the wall camera. By "
    "the real distance over the floor, which solid is the {ranked} to it?",
)
HELD_OUT = (
    "Identify the body {ranked} in plan to solid {origin}.",
    "A surveyor tapes the distances from solid {origin}. Report the {ranked}.",
)
_PIXELS = 1000  # to a unit of the picture, roughly


def program(see: Trail, floor: PerspectiveFloor, origin: str, rank: int) -> Solution:
    tiles = {letter: solid.tile for letter, solid in floor.lettered.items()}
    drawn = {letter: floor.camera.project(*tile) for letter, tile in tiles.items()}
    others = floors.place_solids(see, floor)
    others.items.remove(origin)
    true = {letter: math.dist(tiles[letter], tiles[origin]) for letter in others}
    seen = {letter: _PIXELS * math.dist(drawn[letter], drawn[origin]) for letter in others}
    say = "Work out each distance from {origin}, in tiles."
    lengths = see.work("measure", say, true, unworked=seen)
    see.tell(lambda: [f"{letter} is {length:.1f} away." for letter, length in true.items()])
    picked = others.pick("Find the {ranked}.", lambda letter: -lengths[letter], rank, 0.4)
    return picked.answer("name", "It is solid {result}.", picked.only())


TASK = question(
    name="three_d_floor_distance",
    scene=PerspectiveFloor,
    program=program,
    sampler=Sampler(floors.one_view, each_operand=True),
    operands={"origin": lambda floor: floor.lettered, "rank": lambda floor: span(1, 6)},
    words=lambda floor, origin, rank: {"ranked": f"{ORDINALS[rank]} " * (rank > 1) + "nearest"},
    answers={level: letters(count) for level, count in floors.SOLIDS.items()},
    annotation_type="bbox",
    marks="what can be seen of the solid that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{floors.ON_TILES} Distances are straight lines from middle to middle. Solids that are "
    "equally far each take a place of their own in the order.",
    knobs=floors.SIDES | {"rank": by_level((1, 2), (2, 3), (2, 3, 4), (3, 4, 5), (4, 5, 6))},
)
