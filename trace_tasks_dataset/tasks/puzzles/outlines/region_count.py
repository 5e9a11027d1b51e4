"""Suppose that all outlines of one shape are rubbed out, and count the regions in a named outline.

The count is exact, by Euler's formula. Rubbing out always takes away a crossing on the named
outline or inside it.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.outline import SHAPES
from trace_tasks_dataset.models.outline_placing import Meeting
from trace_tasks_dataset.models.outline_prior import with_names
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.outlines import Outlines

from ._sheets import NAMED, WHOLE, labels, overlapping, shape_note

PHRASINGS = (
    "If every {shape} were rubbed out, how many regions would there be inside outline {outline}?",
    "Erase every {shape}. Count the regions inside outline {outline}.",
    "Suppose that every {shape} is erased. Into how many regions do the remaining lines divide the "
    "inside of outline {outline}?",
    "With every {shape} rubbed out, how many regions lie inside outline {outline}?",
    "I am making a stained-glass pane from this sketch. I will erase every {shape}, and then cut a "
    "piece of glass for each region inside outline {outline}. How many pieces will I need?",
)
HELD_OUT = (
    "State the number of regions inside outline {outline} once every {shape} has been erased.",
    "A colourist erases every {shape}, then gives each region inside outline {outline} a colour of "
    "its own. Give the number of colours.",
)
RULE = f"{WHOLE} {NAMED} A region is a patch that no line divides. Discs divide nothing.{{note}}"


def program(see: Trail, sheet: Outlines, outline: str, shape: str) -> Solution:
    def places(meetings: list[Meeting]) -> str:
        return listing(f"one{at(meeting.id, needed=True)}" for meeting in meetings)

    own = sheet.named(outline)
    require(own.shape != shape, "the named outline would go")
    say = "Find the crossings on outline {outline} and inside it."
    every = see.look(say, sheet.meetings_within(own), lambda one: one.id, "trace")
    left = every.where(
        "Leave out those on any {shape}.",
        lambda one: all(sheet.numbered[number].shape != shape for number in one.pair),
        "suppose",
    )
    require(see.skip or len(left) < len(every), "rubbing out changes nothing")
    rim = [meeting for meeting in left if own.number in meeting.pair]
    inner = [meeting for meeting in left if own.number not in meeting.pair]
    left.told(lambda: [f"Left on the outline: {places(rim)}.", f"Left inside it: {places(inner)}."])
    say = "Count the lines that run across it, one for each two crossings on it: {result}."
    chords = see.work("count", say, len(rim) // 2)
    knots = see.work("count", "Count the crossings inside it: {result}.", len(inner))
    say = "Count the groups of outlines inside it that are joined to no such line: {result}."
    loose = see.work("count", say, sheet.islands(own, left.items, shape))
    say = "Each of these adds a region to the first, which makes {result}."
    total = 1 + chords + knots + loose
    return left.answer("compute", say, total, how=lambda: f"1 + {chords} + {knots} + {loose}")


def named_prior(rng: Rng, setting: Setting) -> Outlines:
    return with_names(rng, overlapping(rng, setting), setting["named_count"])


def renamed(rng: Rng, sheet: Outlines) -> Outlines:
    return with_names(rng, sheet, len(sheet.discs))


TASK = question(
    name="puzzles_outline_regions",
    scene=Outlines,
    program=program,
    sampler=Sampler(named_prior, renamed, turns=1, each_operand=True, passes=1),
    operands={"outline": labels, "shape": lambda sheet: SHAPES},
    words=shape_note,
    knobs={"named_count": by_level((4,), (5,), (6,), (6,), (6,))},
    answers=by_level(span(1, 6), span(2, 13), span(4, 21), span(8, 31), span(16, 39)),
    buckets=6,
    annotation_type="point_set",
    marks=(
        "each crossing on outline {outline} or inside it that remains once every {shape} is erased"
    ),
    example_marks=lambda answer: 2,
    may_mark_nothing=True,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
