"""Count the outlines of a named shape among many that overlap.

Polygons are tilted and irregular, so each must be followed round to count its corners. The shares
of the shapes vary from sheet to sheet, and the named one may be absent.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.outline import SHAPES
from trace_tasks_dataset.models.outline_prior import relaid
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.outlines import Outlines

from ._sheets import WHOLE, called, prior, shape_note

PHRASINGS = (
    "How many of the outlines are {shape}s?",
    "Count the {shape}s.",
    "How many {shape}s are drawn in this jumble?",
    "Trace each outline all the way round. How many of them turn out to be {shape}s?",
    "Someone has drawn round a pile of stencils on one sheet, and the lines are all in a muddle. "
    "Can you tell me how many {shape}s were drawn?",
)
HELD_OUT = (
    "State the number of {shape}s among these overlapping figures.",
    "Each outline is a wire frame. Give the number of frames that are {shape}s.",
)
RULE = f"{WHOLE} A shape that is pieced together from several outlines does not count.{{note}}"


def program(see: Trail, sheet: Outlines, shape: str) -> Solution:
    say = "Follow each outline round, and name it by its corners."
    outlines = see.look(say, sheet.outlines, lambda outline: outline.id, "trace", called).listed()
    return outlines.where("Keep the {shape}s.", lambda outline: outline.shape == shape).count()


TASK = question(
    name="puzzles_outline_shape_count",
    scene=Outlines,
    program=program,
    sampler=Sampler(prior, relaid, turns=1, passes=1),
    operands={"shape": lambda sheet: SHAPES},
    edits=lambda rng, sheet, query: sheet.edits_adding(rng, [query["shape"]]),
    words=shape_note,
    knobs={"shape": by_level(SHAPES[:3], SHAPES[:4], SHAPES, SHAPES, SHAPES[1:])},
    found=("shape",),
    answers=by_level(span(0, 3), span(0, 4), span(1, 5), span(2, 7), span(3, 8)),
    annotation_type="bbox_set",
    marks="each {shape}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
