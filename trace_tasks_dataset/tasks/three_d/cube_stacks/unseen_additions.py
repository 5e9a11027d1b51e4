"""Find the most cubes that can be added to a stack with no change to its three outlines.

The outlines are those from the front, from the right and from above. A column can grow to the lower
of the two skylines that pass over it, and a bare square must stay bare.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.programs import Sampler, Trail, question
from trace_tasks_dataset.scenes.cube_stacks import CubeStack

from ._columns import STANDING, TOPS, named, prior, read_heights, total

PHRASINGS = (
    "What is the greatest number of cubes that can be added while the three outlines stay as they "
    "are?",
    "At most how many extra cubes keep the three outlines?",
    "Add as many cubes as you can while keeping the stack's three outlines. How many is that?",
    "Find the greatest number of extra cubes that would leave the three outlines of this model as "
    "they are.",
    "I have drawn the three outlines of this model, and now I would like to make it heavier while "
    "keeping my drawings correct. At most how many extra cubes can I put on it?",
)
HELD_OUT = (
    "State the greatest number of extra cubes that the three outlines would conceal.",
    "An inspector checks this pile by its three outlines alone. At most how many extra cubes could "
    "escape notice?",
)
RULE = (
    "The outlines are the flat silhouettes seen squarely from the front, from the right and from "
    f"above. The present cubes stay where they are. {STANDING}"
)


def program(see: Trail, stack: CubeStack) -> Solution:
    columns, heights = read_heights(see, stack), stack.columns
    places, rows = stack.skyline("front"), stack.skyline("right")[::-1]
    say = "Find the outline from the front, which is the tallest column at each place."
    places = see.work("transform", say, places, unworked=[max(places)] * len(places))
    see.tell(lambda: f"The places reach {listing(places)}.")
    say = "Find the outline from the right, which is the tallest column of each row."
    rows = see.work("transform", say, rows, unworked=[max(rows)] * len(rows))
    see.tell(lambda: f"The rows reach {listing(rows)}.")
    tops = {(row, place): min(rows[row], places[place]) for row, place in columns}
    say = "Compare each column with the lower of its two limits, and leave any bare square bare."
    room = see.work("suppose", say, {s: top - heights[s] for s, top in tops.items()})
    see.tell(
        lambda: [
            f"The column in {named(s)} can take {tops[s]} - {heights[s]} = {room[s]}."
            for s in columns
            if room[s]
        ]
    )
    return total(see, "The extra cubes come to {result}.", room)


TASK = question(
    name="three_d_unseen_additions",
    scene=CubeStack,
    program=program,
    sampler=Sampler(prior),
    answers=by_level(span(0, 3), span(0, 5), span(2, 9), span(6, 13), span(12, 27)),
    buckets=8,
    annotation_type="point_set",
    marks=f"{TOPS} column that would grow",
    example_marks=lambda answer: min(answer, 4),
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
