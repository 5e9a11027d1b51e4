"""Count the lamps of a circuit that are lit.

A lamp is dark if an open switch cuts it off, or if closed switches bypass it. Levels 4 and 5 add
diodes, so the direction of the current matters.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.electric import LAMP
from trace_tasks_dataset.models.electric_priors import lamps_dealt_again
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.electric_circuit import Diagram

from ._lamps import LOOPS, RULE, gaps, lamp_circuit, route, why_dark, words

PHRASINGS = (
    "How many lamps are lit?",
    "With the switches set as drawn, how many of the lamps light?",
    "Count the lamps that carry a current in this circuit.",
    "The diagram shows a battery wired to lamps and switches. How many lamps glow?",
    "I wired this circuit for a school project and set the switches as you see them. When I "
    "connect the battery, how many of my lamps should come on?",
)
HELD_OUT = (
    "State the number of illuminated lamps.",
    "A technician builds this circuit and leaves each switch as shown. Tally the lamps that shine.",
)
SWITCHES = by_level(3, 5, 5, 5, 6)


def program(see: Trail, circuit: Diagram) -> Solution:
    flow, places = circuit.flow, circuit.places
    lamps = see.look("Find the lamps.", circuit.names(LAMP), str, name=str).listed()
    see.tell(gaps, circuit)
    looped = lamps.where(
        "Keep those on an unbroken loop through the battery.",
        lambda lamp: places[lamp] in flow.looped,
        op="trace",
    )
    lit = looped.where(
        "Keep those that are not bypassed by a path with no resistance.",
        lambda lamp: places[lamp] in flow.live or places[lamp] not in flow.looped,
        why=lambda lamp: why_dark(circuit, lamp, flow),
    )
    see.tell(lambda: f"From the battery, the current {route(circuit, flow)}.")
    return lit.count()


def prior(rng: Rng, setting: Setting) -> Diagram:
    return lamp_circuit(rng, setting, SWITCHES[setting.level], rng.between(1, 2))


TASK = question(
    name="physics_lit_lamps",
    scene=Diagram,
    program=program,
    sampler=Sampler(prior, lamps_dealt_again, turns=12),
    answers=by_level(span(1, 4), span(1, 6), span(1, 7), span(1, 8), span(1, 9)),
    annotation_type="bbox_set",
    marks="the round symbol of each lamp that is lit",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    words=words,
    knobs={"loop_count": LOOPS, "lamp_count": by_level((5,), (8, 9), (10,), (11, 12), (13,))},
)
