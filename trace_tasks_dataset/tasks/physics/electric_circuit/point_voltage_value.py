"""Work out the voltage between two lettered points in a network of resistors.

Current flows at both points, which may lie on different branches. From level 2 a switch may cut a
branch off, from level 4 one may bypass a group, and level 5 has a diode.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.electric import POINT
from trace_tasks_dataset.models.electric_priors import with_probes
from trace_tasks_dataset.models.scale import from_hundredths
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, by_range, question
from trace_tasks_dataset.scenes.electric_circuit import Diagram

from ._lamps import words
from ._resistors import (
    LOOPS,
    RULE,
    battery_current,
    divisions,
    drop,
    resistor_circuit,
    titles,
    worked,
)

PHRASINGS = (
    "How many volts are there between {first} and {second}?",
    "Find the potential difference between points {first} and {second}, in volts.",
    "An ideal voltmeter is connected between {first} and {second}. What does it read, in volts?",
    "Use the values in the diagram to work out the voltage between {first} and {second}, in volts.",
    "I've built this circuit and I'm checking it with a multimeter. If I hold the probes between "
    "points {first} and {second}, how many volts should I see?",
)
HELD_OUT = (
    "Calculate, in volts, the p.d. between {first} and {second}.",
    "A student measures the voltage between terminals {first} and {second}. State it in volts.",
)
FEWEST_POINTS = by_level(3, 4, 4, 4, 4)


def program(see: Trail, circuit: Diagram, first: str, second: str) -> Solution:
    ends = first, second
    require(all(map(circuit.is_live, ends)), "no current flows at a point")
    drops = [circuit.lost[circuit.places[end]] for end in ends]
    require(0 < abs(drops[0] - drops[1]) < 100 * circuit.parts[0].value, "nothing to work out")
    _, total = battery_current(see, circuit)

    def fall(end: str, volts: int) -> str:
        if not volts:
            return f"On the way to {end}{at(end)} it passes no resistor."
        passed = circuit.upstream(circuit.places[end])
        loads = listing(titles(circuit)[piece] for piece in passed)
        terms = " + ".join(drop(circuit, piece) for piece in passed)
        return (
            f"On the way to {end}{at(end)} it passes {loads}: {terms} = {from_hundredths(volts)} V."
        )

    say = "Follow the current from the positive terminal, adding up the voltage that is lost."
    points = see.look(say, ends, str, "trace")
    see.tell(lambda: [*divisions(circuit, ends), *map(fall, ends, drops)])
    low, high = sorted(volts * total // circuit.amperes[circuit.network.whole] for volts in drops)
    gap = worked(
        see, "compute", "Subtract one loss from the other.", high - low, ends, unworked=high
    )
    return points.answer(
        "compute",
        "<So the voltage is|That leaves> {result} volt(s).",
        from_hundredths(gap),
        how=lambda: f"{from_hundredths(high)} V - {from_hundredths(low)} V",
    )


def prior(rng: Rng, setting: Setting) -> Diagram:
    return with_probes(rng, resistor_circuit(rng, setting), POINT, FEWEST_POINTS[setting.level], 5)


TASK = question(
    name="physics_point_voltage",
    scene=Diagram,
    program=program,
    sampler=Sampler(prior, spread=1),
    operands=dict.fromkeys(("first", "second"), lambda circuit: circuit.names(POINT)),
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=by_range((0.1, 3, 6, 12, 60), ("1.7", "11", "6.5")),
    answer_type="number",
    annotation_type="point_set",
    marks="the ring that marks {first}, and the one that marks {second}",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Give the size of the voltage, as a positive number. " + RULE,
    words=words,
    knobs={"loop_count": LOOPS, "resistor_count": by_level((4,), (6,), (7,), (8,), (9, 10))},
    example_marks=lambda answer: 2,
)
