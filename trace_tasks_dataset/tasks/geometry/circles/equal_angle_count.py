"""Count the marked angles that the circle theorems make equal to a named one.

Two are equal just if they stand on one arc, as inscribed angles or between a tangent and a chord.
Many others are drawn the same size, so a protractor does not tell them apart.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.circles_angle_priors import with_marks
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.circles import MarkedCircle

from ._rules import MARKS

PHRASINGS = (
    'How many other marked angles must equal "{mark}"?',
    'Count the other marked angles that have to be equal to angle "{mark}".',
    'By the circle theorems, how many of the other marked angles equal angle "{mark}"?',
    'Look at angle "{mark}". How many other marked angles are certain to be equal to it?',
    "Lots of these angles look alike to me, but I have been told to distrust any sketch. How many "
    'other marked angles can be proved equal to angle "{mark}"?',
)
HELD_OUT = (
    'Tally the other marked angles that are necessarily congruent to "{mark}".',
    'A proof needs each other marked angle that is congruent to "{mark}". How many are there?',
)


def program(see: Trail, figure: MarkedCircle, mark: str) -> Solution:
    marked = figure.marked

    def stands(letter: str) -> str:
        one = marked[letter]
        return f'"{letter}"{at(one.angle.id)} is angle {one.angle.name}, on {one.arcs[0]}.'

    arc = see.work("trace", 'Find the arc between the arms of "{mark}".', marked[mark].arcs)
    see.tell(stands, mark)
    say, others = "Look at the other marked angles.", (one for one in marked if one != mark)
    angles = see.look(say, others, lambda one: marked[one].angle.id, name='"{}"'.format)
    say = "Keep those on that same arc, since each is half of it."
    return angles.where(say, lambda one: marked[one].arcs == arc, why=stands).count()


def prior(rng: Rng, setting: Setting) -> MarkedCircle:
    return with_marks(rng, setting["point_count"], setting["mark_count"], MarkedCircle)


TASK = question(
    name="geometry_equal_angles",
    scene=MarkedCircle,
    program=program,
    sampler=Sampler(prior, spread=3, passes=3),
    operands={"mark": lambda figure: figure.marked},
    answers=by_level(span(0, 3), span(0, 3), span(0, 3), span(0, 4), span(0, 4)),
    annotation_type="point_set",
    marks='the small letter of each other angle that must equal "{mark}"',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=MARKS,
    knobs={
        "point_count": by_level((5,), (5,), (6,), (6,), (6,)),
        "mark_count": by_level((6,), (8,), (9,), (10,), (12,)),
    },
)
