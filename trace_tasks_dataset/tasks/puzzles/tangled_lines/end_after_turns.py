"""Travel along the cables, turning left or right at every circled crossing, and give the end.

A turn leads onto the other strand, perhaps back towards the letters. The trip takes at least
`least_turns` turns, as it would to the other side, and may end at any tag.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.tangle import Passing, Visit
from trace_tasks_dataset.models.tangle_prior import SIZES, with_circles
from trace_tasks_dataset.programs import Setting, Things, Trail, by_place, question
from trace_tasks_dataset.scenes.tangled_lines import TangledLines

from ._following import RULE, SAMPLER, labels, place, prior, tag, way

PHRASINGS = (
    "Set out along cable {cable} and turn {side} at every circled crossing. Which tag do you "
    "reach?",
    "Take cable {cable}, turning {side} at each circle. Which tag results?",
    "Suppose that you follow cable {cable}, but turn {side} whenever you come to a circle. At "
    "which tag do you arrive?",
    "Which tag is reached by entering on cable {cable} and turning {side} at all circles on the "
    "way?",
    "An ant sets off along cable {cable}. It has one habit: each time that it comes to a circled "
    "crossing, it turns {side}. Can you work out the tag at which its walk finishes?",
)
HELD_OUT = (
    "State the tag at which a trip terminates that begins on cable {cable} and bears {side} at "
    "each circled crossing.",
    "The circles are points on a toy railway, all set to send a train {side}. Give the tag that a "
    "train entering on cable {cable} pulls in at.",
)
SIDES = "left", "right"
TURNING = (
    "Begin at that letter. At a circle, every time, turn onto the other strand, to the {side} of "
    "your direction of travel as seen from above. Go straight on at any other crossing. The trip "
    "may finish at a letter or at a number."
)


class Leg(NamedTuple):
    passed: list[Passing]
    circle: Passing | None
    """Where it ends, if not at a tag."""
    cable: int
    forward: bool


def trip(tangle: TangledLines, cable: str, side: str) -> Iterator[Leg]:
    """It ends, because a turn can be undone in only one way, so no stretch leads into a cycle."""
    visit, forward = Visit(tangle.cable(cable), 0, 3, 0), True
    while True:
        ahead = tangle.beyond(visit, forward)
        circle = next((one for one in ahead if one.cell in tangle.circled), None)
        yield Leg(ahead[: ahead.index(circle)] if circle else ahead, circle, visit.cable, forward)
        if not circle:
            return
        onward_is_right = tangle.leaves_rightward(circle) == forward
        visit, forward = circle.other, onward_is_right == (side == "right")


def program(see: Trail, tangle: TangledLines, cable: str, side: str) -> Solution:
    *legs, last = trip(tangle, cable, side)
    circles = Things(see, [leg.circle.id for leg in legs if leg.circle], str)
    see.look("Start at tag {cable}.", [f"tag_{cable}"], str)
    say = "Follow the strands, turning {side} at each circle."
    end = str(tangle.end_of(last.cable)) if last.forward else tangle.labels[last.cable]
    unturned = str(tangle.end_of(tangle.cable(cable)))
    end = see.work("suppose", say, end, circles.ids(), unworked=unturned)
    see.tell(
        lambda: [
            f"The trip {way(leg.passed)}, and then turns {side}{place(leg.circle)}."
            for leg in legs
            if leg.circle
        ]
    )
    see.tell(lambda: f"The trip {way(last.passed)}, and then runs into {tag(end)}.")
    return circles.answer("name", "So it ends at {result}.", end)


def circled_prior(rng: Rng, setting: Setting) -> TangledLines:
    return with_circles(rng, prior(rng, setting), setting["circles"])


TASK = question(
    name="puzzles_cable_end_after_turns",
    scene=TangledLines,
    program=program,
    sampler=replace(SAMPLER, prior=circled_prior, turns=4, each_operand=True),
    operands={"cable": labels, "side": lambda tangle: SIDES},
    legal=lambda tangle, knobs, cable, side: all(
        len(list(trip(tangle, cable, either))) > knobs["least_turns"] for either in SIDES
    ),
    knobs={
        "circles": by_level((2,), (4,), (7,), (14,), (30,)),
        "least_turns": by_level((1,), (1,), (2,), (3,), (6,)),
    },
    answer_type="text",
    answers={level: span(0, 2 * size.cables - 1) for level, size in SIZES.items()},
    groups=by_place(lambda tangle: tangle.tags, ("B", "3", "D", "1")),
    annotation_type="point_set",
    marks="each circled crossing at which the trip turns, once each",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{RULE} {TURNING}",
)
