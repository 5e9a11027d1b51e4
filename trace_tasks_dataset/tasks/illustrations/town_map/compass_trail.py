"""Go from landmark to landmark by compass bearings, on a map whose north is not at the top.

From level 3 the compass may be turned by an odd multiple of 45 degrees, so that north runs along a
diagonal. There is one hop at level 1 and there are twelve at level 5.
"""

from dataclasses import replace

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.town import BEARINGS, Note
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.town_map import TownMap, landmark_id

from . import _town as towns

PHRASINGS = (
    "Where does the trail lead?",
    "Take the bearings on the note in turn. At which landmark do you finish?",
    "Use the compass and the note to find the landmark where the trail finishes.",
    "Name the landmark that these bearings bring you to.",
    "The scouts have set a treasure hunt by compass, and this note is all that we were given to go "
    "on. At which landmark is the treasure?",
)
HELD_OUT = (
    "Identify the terminus of the listed traverse.",
    "A drone flies the listed bearings. Report where it lands.",
)
RULE = (
    "For each bearing, go as the crow flies to the nearest named landmark that lies exactly that "
    "way by the map's compass."
)


def _trail(town: TownMap) -> list[str]:
    assert town.note
    names = [town.note.start]
    for bearing in town.note.hops:
        names.append(town.sighted(names[-1], town.towards(bearing)) or "")
        require(names[-1], "the trail leaves the map")
    return names


def program(see: Trail, town: TownMap) -> Solution:
    assert town.note
    hops, say = town.note.hops, "Read the compass."
    north = see.work("transform", say, town.north, unworked=0)
    see.tell(lambda: f"North is {45 * north} degrees clockwise from the top of the page.")
    start, *names = _trail(town if north == town.north else replace(town, north=north))
    see.look("Find the start.", [start], landmark_id, name="the {}".format).listed()
    visited = see.look("Follow the bearings.", names, landmark_id, "trace").told(
        lambda: [
            f"Due {bearing} is the {name}{at(landmark_id(name))}."
            for bearing, name in zip(hops, names, strict=True)
        ]
    )
    return visited.answer("name", "The trail finishes at the {result}.", names[-1])


def prior(rng: Rng, setting: Setting) -> TownMap:
    town = replace(towns.town_of(rng, setting, built=0.6), north=setting["north_degrees"] // 45)
    names, hops = [rng.choice(list(town.sites))], []
    for _ in range(setting["hop_count"]):
        sights = (
            (one, town.sighted(names[-1], town.towards(one))) for one in rng.shuffled(BEARINGS)
        )
        bearing, name = next(((b, n) for b, n in sights if n and n not in names), ("", ""))
        require(name, "the trail is stuck")
        hops.append(bearing)
        names.append(name)
    return replace(town, note=Note(names[0], hops=tuple(hops)))


_QUARTERS, _EIGHTHS = (90, 180, 270), tuple(45 * k for k in span(1, 7))
TASK = question(
    name="illustrations_compass_trail",
    scene=TownMap,
    program=program,
    sampler=Sampler(prior),
    answers=towns.QUARTERS,
    groups=towns.BY_QUARTER,
    answer_type="text",
    annotation_type="bbox_set",
    marks="the sign of each landmark that a bearing leads to",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs=towns.KNOBS
    | {
        "hop_count": by_level((1,), (3,), (5,), (8,), (12,)),
        "north_degrees": by_level(_QUARTERS, _QUARTERS, _EIGHTHS, _EIGHTHS, _EIGHTHS),
    },
)
