"""Count the switches that would be in effect after one of them is clicked.

A switch is in effect if it is on, and so is each that it is indented under. From level 4 they are
nested three deep, and at level 5 nothing is greyed out.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.window_switches import random_switches, reswitched, switch_id
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.window import Switches

PHRASINGS = (
    'How many switches are in effect after "{clicked}" is toggled?',
    'Suppose you click the "{clicked}" switch once. How many switches are then in effect?',
    'Flip "{clicked}", and count the switches that are in effect as a result.',
    'If the user toggles "{clicked}" in this window, how many switches will be in effect?',
    'I am tidying my settings, and I am about to click the switch for "{clicked}". Once I have '
    "done that, how many of the switches on this page will actually be in effect?",
)
HELD_OUT = (
    'Invert "{clicked}"; tally the switches then in effect.',
    'A technician taps "{clicked}" a single time. State the number of switches then in effect.',
)
RULE = (
    "A switch is on when its knob is on the right, even if it is greyed out. It is in effect if it "
    "is on and so is every switch that it is nested under, if any. A click moves no other switch."
)


def program(see: Trail, page: Switches, clicked: str) -> Solution:
    place, labels = page.labels.index(clicked), page.labels
    require(page.is_enabled(place), "the switch cannot be clicked")
    every = see.look(
        "Look at the switches.", range(len(labels)), switch_id, name=lambda k: f'"{labels[k]}"'
    )
    say = 'Suppose that "{clicked}" is clicked.'
    on = see.work("suppose", say, page.flipped(place), [switch_id(place)], unworked=page.on)
    see.tell(
        lambda: f'That turns "{clicked}"{at(switch_id(place))} {"on" if on[place] else "off"}.'
    )

    def blocked(k: int) -> str:
        off = [labels[other] for other in page.above[k] if not on[other]]
        return f'"{labels[k]}" is under "{off[0]}", which is off.' if off else ""

    lit = every.where("Keep those that are then on.", on.__getitem__)
    say = "Keep those that are not nested under one that is off."
    return lit.where(say, lambda k: all(on[j] for j in page.above[k]), "evaluate", blocked).count()


def prior(rng: Rng, setting: Setting) -> Switches:
    return random_switches(
        rng, Switches, setting["group_count"], (0, 0, 0, 0.45, 0.7)[setting.level - 1]
    )


TASK = question(
    name="pages_window_active_switches",
    scene=Switches,
    program=program,
    sampler=Sampler(prior, reswitched, turns=12, spread=3, passes=2),
    operands={"clicked": lambda page: page.labels},
    answers=by_level(span(1, 5), span(3, 8), span(5, 12), span(4, 12), span(4, 14)),
    annotation_type="point_set",
    marks="each switch (not its label) that is in effect after the click",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"group_count": by_level((2,), (4,), (5, 6), (4,), (4,))},
)
