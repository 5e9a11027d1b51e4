"""Count the left turns, or the right turns, that a walker makes along a drawn route.

They are the walker's own, so a turn towards the left of the page is as often a right turn.
"""

from itertools import pairwise

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.town import HANDS, Leg, veered, way_of
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.town_map import TownMap, junction_id

from . import _town as towns

PHRASINGS = (
    "How many {hand} turns?",
    "Walk the marked route from Start to End. How many times do you turn {hand}?",
    "Count the {hand} turns along the highlighted route.",
    "At how many junctions does someone on this route turn {hand}?",
    "I am recording an audio guide for this walk, from Start to End, and I need to know how often "
    "I will have to tell people to turn {hand}. How many times is it?",
)
HELD_OUT = (
    "State the number of {hand} turns in the indicated itinerary.",
    "A parade takes the marked route, with a steward at each {hand} turn. Tally the stewards.",
)


def program(see: Trail, town: TownMap, hand: str) -> Solution:
    after = dict(pairwise(towns.follow_the_route(see, town)))

    def turn(leg: Leg) -> str:
        ways = way_of(leg), way_of(after[leg])
        return next((side for side in HANDS if veered(ways[0], side) == ways[1]), "")

    def bend(leg: Leg) -> str:
        before, later = (towns.ON_THE_PAGE[way_of(one)] for one in (leg, after[leg]))
        return f"At {towns.pointed(leg[1])}, going {before} and then {later} is a {turn(leg)} turn."

    bends = see.look("Find its bends.", filter(turn, after), lambda leg: junction_id(leg[1]))
    kept = bends.where("Keep the {hand} turns.", lambda leg: turn(leg) == hand, "transform")
    return kept.told(lambda: map(bend, bends)).count()


TASK = question(
    name="illustrations_route_turns",
    scene=TownMap,
    program=program,
    sampler=Sampler(towns.with_route),
    operands={"hand": lambda town: HANDS},
    answers=by_level(span(1, 4), span(2, 7), span(4, 9), span(7, 13), span(11, 17)),
    annotation_type="point_set",
    marks="each junction at which the walker turns {hand}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"The walk goes from Start to End. {towns.YOUR_OWN} Every bend is a turn.",
    knobs=towns.ROUTES,
)
