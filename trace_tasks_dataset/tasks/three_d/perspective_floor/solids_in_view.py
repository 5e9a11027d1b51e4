"""Stand at one solid, face another, and count those in one quarter of the view.

The quarter is the walker's and not the camera's, and its right angle is bent by the perspective. No
solid stands within 0.3 tiles of the line between ahead and behind, and none of the half that is
asked for within that of the line of sight.
"""

from itertools import starmap

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.perspective_floor import PerspectiveFloor

from . import _floors as floors

PHRASINGS = (
    "At {origin}, facing {aim}, how many solids are {half} and to your {hand}?",
    "You stand at {origin} and look towards {aim}. How many solids lie both {half} and to your "
    "{hand}?",
    "Imagine standing at {origin}, facing {aim}. Count the solids that are {half} and to "
    "your {hand}.",
    "Take your place at {origin} and turn towards {aim}. What number of solids is {half} and to "
    "your {hand}?",
    "Suppose that you are a robot at {origin}, with your camera aimed towards {aim}, and that you "
    "have to report what is around you. How many solids are {half} and to your {hand}?",
)
HELD_OUT = (
    "Stationed at {origin}, sighting towards {aim}, state how many bodies are {half} and to your "
    "{hand}.",
    "You guard the post at {origin}, facing {aim}. Tally the pieces {half} and to your {hand}.",
)
RULE = (
    f"{floors.ON_TILES} Go by those middles. Ahead and behind are divided by the line through you "
    "that is square to your gaze. The solid that you face is not counted."
)
_CLEARANCE = 0.3
_HALVES, _HANDS = {"ahead of you": 1, "behind you": -1}, {"left": 1, "right": -1}


def _placed(letter: str, offset: complex) -> str:
    half, hand = "ahead" if offset.real >= 0 else "behind", "left" if offset.imag >= 0 else "right"
    return f"{letter} is {abs(offset.real):.1f} {half} and {abs(offset.imag):.1f} to the {hand}."


def program(
    see: Trail, floor: PerspectiveFloor, origin: str, aim: str, half: str, hand: str
) -> Solution:
    require(origin != aim, "nothing is faced")
    tiles = {letter: complex(*solid.tile) for letter, solid in floor.lettered.items()}
    gaze = (tiles[aim] - tiles[origin]) / abs(tiles[aim] - tiles[origin])
    offsets = {
        k: (tile - tiles[origin]) / gaze for k, tile in tiles.items() if k not in (origin, aim)
    }
    inward = {k: (z.real * _HALVES[half], z.imag * _HANDS[hand]) for k, z in offsets.items()}
    clearances = (min(depth, abs(side)) if depth > 0 else -depth for depth, side in inward.values())
    require(min(clearances) >= _CLEARANCE, "a solid is on a line")
    others = floors.place_solids(see, floor)
    others.items[:] = offsets
    see.work("transform", "Take the line from {origin} to {aim} as straight ahead.", None)
    see.tell(starmap, _placed, offsets.items())
    kept = others.where("Keep those {half}.", lambda letter: inward[letter][0] > 0)
    return kept.where("Keep those to your {hand}.", lambda letter: inward[letter][1] > 0).count()


TASK = question(
    name="three_d_solids_in_view",
    scene=PerspectiveFloor,
    program=program,
    sampler=Sampler(floors.one_view, spread=1, each_operand=True, passes=5),
    operands={
        "origin": lambda floor: floor.lettered,
        "aim": lambda floor: floor.lettered,
        "half": lambda floor: _HALVES,
        "hand": lambda floor: _HANDS,
    },
    answers=by_level(span(0, 3), span(0, 3), span(0, 4), span(1, 5), span(1, 6)),
    annotation_type="bbox_set",
    marks="what can be seen of each solid that you count",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=floors.SIDES | {"half": tuple(_HALVES), "hand": tuple(_HANDS)},
)
