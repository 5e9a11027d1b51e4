"""Count the places where two outlines touch without crossing.

A touch is exact: a circle rests against the outside of another outline. Other circles stop 16 to 20
px short of one, and outlines that cross do so steeply, so no case is a close call.
"""

from functools import partial

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.outline_placing import Meeting
from trace_tasks_dataset.models.outline_prior import random_sheet, relaid
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.outlines import Outlines

from ._sheets import WHOLE

PHRASINGS = (
    "How many pairs of outlines touch without crossing?",
    "Count the points of tangency.",
    "At how many points do two outlines just touch?",
    "Some of these outlines cross, and some may just touch. How many pairs touch?",
    "These hoops and frames were dropped on a table. I am looking for the spots where one just "
    "touches its neighbour without crossing it. How many such spots are there?",
)
HELD_OUT = (
    "State the number of pairs of figures that are tangent.",
    "A dab of glue goes wherever two outlines just touch. Give the number of dabs.",
)
RULE = (
    f"{WHOLE} Two outlines touch, or are tangent, where their lines meet at one point and part "
    "again without crossing. Lines with a gap do not touch."
)


def program(see: Trail, sheet: Outlines) -> Solution:
    def touching(meeting: Meeting) -> str:
        host, guest = (sheet.numbered[number].shape for number in meeting.pair)
        return f"A {guest} rests against a {host}{at(meeting.id, needed=True)}."

    met = see.look("Look at each place where lines meet.", sheet.meetings, lambda one: one.id)
    touches = met.where("Keep those where neither goes through the other.", lambda one: one.touch)
    touches.told(lambda: [*map(touching, touches), "Wherever else lines meet, they cross."])
    return touches.count()


def prior(rng: Rng, setting: Setting) -> Outlines:
    return random_sheet(rng, setting.level, Outlines, girth=0.75, touching=True)


TASK = question(
    name="puzzles_outlines_touching",
    scene=Outlines,
    program=program,
    sampler=Sampler(prior, partial(relaid, touching=True), turns=16),
    edits=lambda rng, sheet, query: sheet.edits_adding(rng, ["circle"], gap=0),
    answers=by_level(span(0, 3), span(0, 3), span(1, 5), span(2, 7), span(4, 9)),
    annotation_type="point_set",
    marks="each point at which two outlines touch without crossing",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
