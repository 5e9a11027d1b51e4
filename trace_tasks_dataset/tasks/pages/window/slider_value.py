"""Read the value of a slider from the few ticks of its scale that are labelled.

From level 3 a step may be a fraction. From level 4 the labels are on two inner ticks, and at
level 5 the knob lies beyond them.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Answer, Solution
from trace_tasks_dataset.models.scale import from_hundredths
from trace_tasks_dataset.models.window_sliders import random_mixer, slider_id
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.window import Sliders

PHRASINGS = (
    'What is "{label}" set to?',
    'Read the value of the "{label}" slider from its scale.',
    'In this window, at what value does the knob of "{label}" stand?',
    'Use the labelled ticks to work out the current setting of "{label}".',
    "I would like to copy these settings to my new computer, but the app leaves out the "
    'numbers. What value is the "{label}" slider on?',
)
HELD_OUT = (
    'Report the "{label}" setting.',
    'A support agent needs the figure selected for "{label}" in this screenshot. State it.',
)
RULE = "Ticks are evenly spaced, and each knob is exactly on one. Give the number without its unit."


def program(see: Trail, page: Sliders, label: str) -> Solution:
    every = see.look("Look at the sliders.", range(len(page.sliders)), slider_id)
    named = every.where('Find the one for "{label}".', lambda k: page.sliders[k].label == label)
    one = page.sliders[named.only()]
    named.told(lambda: f"Its knob is{at(slider_id(named.only()), needed=True)}.")
    first, second = one.labelled[:2]
    step, gap = from_hundredths(one.step), f"From {one.at(first)} to {one.at(second)}"
    see.work("measure", "Work out what one step of its scale is worth.", step, named.ids())
    see.tell(lambda: f"{gap} there are {second - first} steps, so each is {step}.")
    near = min(one.labelled, key=lambda tick: abs(tick - one.knob))
    steps, (side, sign) = abs(one.knob - near), ("right", "+") if one.knob > near else ("left", "-")
    see.work("count", "Count the steps from the nearest label to the knob.", steps, named.ids())
    see.tell(lambda: f"It is {steps} step(s) to the {side} of {one.at(near)}.")
    say, sum_ = (
        "<So the value is|The setting is> {result}.",
        f"{one.at(near)} {sign} {steps} * {step}",
    )
    return named.answer("compute", say, one.value, how=lambda: sum_)


def quarter(page: Sliders, answer: Answer) -> int:
    """Of its track, the one in which the knob with this value stands."""
    one = next(slider for slider in page.sliders if slider.value == answer)
    return (4 * one.knob + 2) // (one.divisions + 1)


def prior(rng: Rng, setting: Setting) -> Sliders:
    return random_mixer(rng, Sliders, setting.level, setting["slider_count"])


TASK = question(
    name="pages_window_slider_value",
    scene=Sliders,
    program=program,
    sampler=Sampler(prior),
    operands={"label": lambda page: [slider.label for slider in page.sliders]},
    answers=by_level(*[span(0, 3)] * 5),
    groups=Groups(quarter, ("37", "4.3", "112")),
    answer_type="number",
    annotation_type="point_set",
    marks='the knob of the "{label}" slider',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"slider_count": by_level((3, 4), (4, 5), (5,), (5, 6), (6,))},
)
