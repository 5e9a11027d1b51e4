"""Name the one setting that differs between two screenshots of a window.

From level 4 the second shot lists the settings in another order. At level 5 each shot also shows
some that the other does not.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.window_shots import (
    Control,
    changed_anywhere,
    control_id,
    random_comparison,
)
from trace_tasks_dataset.programs import Sampler, Setting, Trail, by_place, question
from trace_tasks_dataset.scenes.window import Shots

PHRASINGS = (
    "Which setting was changed?",
    "Compare the two screenshots. Which control has a different value in them?",
    "One setting was altered between these two shots of a window. What is its label?",
    "Name the control whose state differs from one screenshot to the other.",
    "Somebody borrowed my laptop and fiddled with one of my settings. Luckily I had taken a "
    "screenshot, and I have just taken another. Which setting did they change?",
)
HELD_OUT = (
    "Identify the option that was modified between the shots.",
    "A regression test captured this window twice and reports a mismatch. State the label of the "
    "control responsible.",
)
RULE = "Only a setting that both shots show can count, and its place in the list does not matter."
COMMON = by_level(5, 8, 11, 10, 12)


def shown(control: Control) -> str:
    return f"notch {control.state}" if control.kind == "slider" else control.state


def program(see: Trail, shots: Shots) -> Solution:
    old, new = {control.label: control for control in shots.before}, shots.after

    def compared(place: int) -> str:
        one, was = new[place], old[new[place].label]
        change = (
            f"is still {shown(one)}" if one == was else f"goes from {shown(was)} to {shown(one)}"
        )
        return f'"{one.label}" {change}.'

    controls = see.look(
        "Look at the settings in the second shot.",
        range(len(new)),
        lambda place: control_id("after", place),
        name=lambda place: f'"{new[place].label}"',
    )
    if len(shots.common) < len(new):
        controls = controls.where(
            "Keep those that the first shows too.", lambda k: new[k].label in old
        )
    say = "Compare each with the first shot, and keep the one that differs."
    changed = controls.where(say, lambda k: new[k] != old[new[k].label], "compare", compared)
    return changed.answer(
        "name", "<So the changed setting is|That is> {result}.", new[changed.only()].label
    )


def prior(rng: Rng, setting: Setting) -> Shots:
    level = setting.level
    return random_comparison(
        rng, Shots, COMMON[level], shuffled=level >= 4, unshared=2 * (level == 5)
    )


TASK = question(
    name="pages_window_changed_control",
    scene=Shots,
    program=program,
    sampler=Sampler(prior, changed_anywhere),
    answers={level: span(0, count - 1) for level, count in COMMON.items()},
    groups=by_place(lambda shots: shots.common, ("Key clicks", "Ruler")),
    answer_type="text",
    annotation_type="bbox",
    marks='the label of that setting in the "After" shot',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
