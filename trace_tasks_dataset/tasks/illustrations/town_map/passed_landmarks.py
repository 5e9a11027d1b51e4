"""Count the landmarks that a walker passes on one side along a drawn route."""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.town import HANDS, block_beside, way_of
from trace_tasks_dataset.programs import Sampler, Trail, at, question
from trace_tasks_dataset.scenes.town_map import TownMap, landmark_id

from . import _town as towns

PHRASINGS = (
    "How many landmarks are passed on the {hand}?",
    "Walk the marked route. How many named landmarks do you pass on your {hand}?",
    "Count the landmarks that come by on the {hand} of someone who takes this route.",
    "Along the highlighted route, what number of landmarks will be on your {hand} at some point?",
    "I am delivering leaflets along this route, and I call at every landmark that I pass on my "
    "{hand}, to save crossing the road. How many leaflets do I need?",
)
HELD_OUT = (
    "State the number of premises fronting the itinerary on the {hand}.",
    "A meter reader on this route visits the landmarks on the {hand}. Tally the visits.",
)
RULE = (
    f"The walk goes from Start to End. {towns.YOUR_OWN} A landmark is passed where the route runs "
    "along a whole side of its sign, and it counts once. Land without a sign does not count."
)


def program(see: Trail, town: TownMap, hand: str) -> Solution:
    sightings: dict[str, dict[str, str]] = {}
    for leg in towns.follow_the_route(see, town):
        for side in HANDS:
            if name := town.landmarks.get(block_beside(leg, side)):
                sightings.setdefault(name, {}).setdefault(side, towns.ON_THE_PAGE[way_of(leg)])

    def sighting(name: str) -> str:
        side = hand if hand in sightings[name] else next(iter(sightings[name]))
        way, only = sightings[name][side], "" if side == hand else "only "
        return f"Going {way}, the {name}{at(landmark_id(name))} is {only}on the {side}."

    passed = see.look("Find the landmarks that it runs beside.", sightings, landmark_id, name=str)
    say = "Keep those that are on the walker's {hand}."
    return passed.where(say, lambda name: hand in sightings[name], "transform", sighting).count()


TASK = question(
    name="illustrations_passed_landmarks",
    scene=TownMap,
    program=program,
    sampler=Sampler(towns.with_route),
    operands={"hand": lambda town: HANDS},
    answers=by_level(span(1, 4), span(1, 6), span(3, 8), span(5, 12), span(8, 15)),
    annotation_type="bbox_set",
    marks="the sign of each landmark that is passed on the {hand}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=towns.ROUTES,
)
