"""Follow printed directions, and name the landmark on one side after the last turn.

The first heading is by a turned compass. Some streets are missing, so the second left is not always
two blocks on. There are two turns at level 1 and twelve at level 5.
"""

from dataclasses import replace
from itertools import islice

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.options import lettered
from trace_tasks_dataset.models.town import BEARINGS, HANDS, Leg, Note, block_beside, onward, way_of
from trace_tasks_dataset.models.town_priors import any_junctions
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.town_map import TownMap, junction_id, landmark_id

from . import _town as towns

PHRASINGS = (
    "Follow the directions. What is then on your {hand}?",
    "You have just made the final turn of the directions. Which landmark is on your {hand}?",
    "Walk as the note says. What stands on your {hand} as you come out of the final turn?",
    "Name the landmark on your {hand} once you have followed the printed directions.",
    "A friend jotted down these directions, and said that we should meet at the place that is on "
    "your {hand} as soon as you have done them all. Where are we meeting?",
)
HELD_OUT = (
    "Identify the premises on your {hand} on completing the itinerary.",
    "A courier's note leads to a door on your {hand}. Report the addressee.",
)
RULE = (
    f"{towns.YOUR_OWN} Count only the streets that lead off to that side, from the next junction "
    "on. After the final turn, stop beside the first square of land."
)


def _setting_out(town: TownMap, start: str, bearing: str) -> Leg:
    corner = lettered(town.corners)[start]
    return corner, onward(corner, town.towards(bearing))


def _heading(leg: Leg) -> str:
    return f"{towns.pointed(leg[0])}, heading {towns.ON_THE_PAGE[way_of(leg)]} on the page"


def program(see: Trail, town: TownMap, hand: str) -> Solution:
    assert town.note
    walked = [_setting_out(town, town.note.start, town.note.bearing)]
    see.work("look", "Find the start, and read the compass.", None, [junction_id(walked[0][0])])
    see.tell(lambda: f"The walk leaves {_heading(walked[0])}.")
    for count, side in town.note.turns:
        walked += islice(town.turnings(walked[-1], side), count - 1, count)
    see.work("trace", "Follow the turns.", None, [junction_id(leg[0]) for leg in walked[1:]])
    see.tell(lambda: [f"Turn {k} leaves {_heading(leg)}." for k, leg in enumerate(walked) if k])
    name = town.landmarks.get(block_beside(walked[-1], hand), "")
    require(name, "no landmark is there")
    beside = see.look("Look to the {hand}.", [name], landmark_id, "transform", str).listed()
    return beside.answer("name", "So it is the {result}.", name)


def prior(rng: Rng, setting: Setting) -> TownMap:
    town = towns.town_of(rng, setting, built=0.72)
    town = replace(town, corners=any_junctions(rng, town, 4))
    start, bearing, turns = rng.choice("ABCD"), rng.choice(BEARINGS[::2]), []
    legs = [_setting_out(town, start, bearing)]
    for _ in range(setting["turn_count"]):
        choices = [
            (count, hand, leg)
            for hand in HANDS
            for count, leg in zip((1, 2, 3), town.turnings(legs[-1], hand), strict=False)
            if leg not in legs
        ]
        require(choices, "the walk is stuck")
        count, hand, leg = rng.choice(choices)
        turns.append((count, hand))
        legs.append(leg)
    return replace(town, note=Note(start, bearing, tuple(turns)))


TASK = question(
    name="illustrations_walker_directions",
    scene=TownMap,
    program=program,
    sampler=Sampler(prior),
    operands={"hand": lambda town: HANDS},
    answers=towns.QUARTERS,
    groups=towns.BY_QUARTER,
    answer_type="text",
    annotation_type="bbox",
    marks="the sign of that landmark",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=towns.KNOBS | {"turn_count": by_level((2,), (3, 4), (5, 6), (8, 9), (12,))},
)
