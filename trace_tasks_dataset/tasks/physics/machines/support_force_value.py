"""Find the force with which a named one of two supports holds a loaded beam up.

From level 2 the beam overhangs its supports, from level 3 it has a weight of its own, and at levels
4 and 5 some forces pull up.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.models.machine_beam import with_whole_reactions
from trace_tasks_dataset.models.machine_units import FORCES
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.machines import Beam

from ._loads import by_amount, words
from ._moments import LENGTHS, MARKS, RULE, net_moment, random_beam

PHRASINGS = (
    "Find the reaction at {support}, in {unit}.",
    "With how many {unit} does support {support} push up on the beam?",
    "The beam rests on two supports. How many {unit} does {support} bear?",
    "Use moments to work out the upward force at support {support}, in {unit}.",
    "I'm sizing the trestles for this loaded beam and need to know what each has to take. How many "
    "{unit} does the one marked {support} carry?",
)
HELD_OUT = (
    "Determine, in {unit}, the load borne by support {support}.",
    "An engineer puts a force sensor on support {support}. State its reading in {unit}.",
)


def program(see: Trail, beam: Beam, support: str) -> Solution:
    left, right = beam.supports
    is_whole = beam.moment(left) % (right - left) == 0
    require(is_whole and beam.moment(left) > 0 > beam.moment(right), "the beam tips, or not whole")
    about, sense = (right, -1) if support == beam.names[0] else (left, 1)
    loads, moment = net_moment(see, beam, about, sense, "the other support")
    say = "Measure the distance between the supports: {result} steps."
    steps = see.work("measure", say, right - left, ["support_0", "support_1"], unworked=beam.length)
    see.tell(lambda: f"The push of {support} times that distance must balance the net moment.")
    say = "<So the force at {support}, in {unit}, is|In {unit}, {support} bears> {result}."
    return loads.answer("compute", say, moment // steps, how=lambda: f"{moment} / {steps}")


def prior(rng: Rng, setting: Setting) -> Beam:
    length = setting["beam_length"]
    left, right = (rng.between(0, length // 3) * (setting.level > 1) for _ in range(2))
    names = rng.choice(("AB", "PQ", "CD", "RS"))
    beam = random_beam(rng, setting, (left, length - right), rng.choice(FORCES), names)
    return with_whole_reactions(rng, beam)


TASK = question(
    name="physics_support_force",
    scene=Beam,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands={"support": lambda beam: list(beam.names)},
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=by_amount((1, 7, 12, 18, 60)),
    annotation_type="point_set",
    marks=MARKS,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    words=words,
    knobs={"beam_length": LENGTHS, "load_count": by_level((2, 3), (4, 5), (5,), (6,), (7, 8))},
    example_marks=lambda answer: 3,
)
