"""Name the field of a dialog whose entry breaks the rule that is printed under it.

The entry misses narrowly: by a character, a few units or some days. From level 3 a rule has two
parts, and from level 4 a rule may name another field.
"""

from dataclasses import replace

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.window_inputs import REFERS_TO, input_id, random_inputs
from trace_tasks_dataset.programs import Sampler, Setting, Trail, by_place, question
from trace_tasks_dataset.scenes.window import Dialog

PHRASINGS = (
    "Which field breaks its rule?",
    "One entry in this dialog is invalid. What is the label of its field?",
    "Compare each entry with its hint. Which field would be rejected?",
    "Name the field of the dialog whose value violates the requirement printed with it.",
    "This dialog refuses to save, and I am at a loss as to why. I think I followed all of the "
    "hints. Which field have I filled in wrongly?",
)
HELD_OUT = (
    "Identify the non-compliant input.",
    "A validator runs over this screen and raises a single error. State the field that it blames.",
)
RULE = (
    "Each field is judged by the rule printed beneath it. A range includes its limits. Answer with "
    "the field's label."
)
FIELDS = by_level(4, 6, 8, 8, 10)


def program(see: Trail, dialog: Dialog) -> Solution:
    def judged(place: int) -> str:
        one, entry = dialog.fields[place], dialog.entry(place)
        seen = f" ({len(entry)} characters)" * (one.kind in ("length", "digits"))
        other = f" ({dialog.terms(place)[0]})" if one.kind in REFERS_TO else ""
        verdict = "meets" if dialog.is_valid(place) else "breaks"
        return f'"{one.label}" holds "{entry}"{seen}, which {verdict} "{one.hint}"{other}.'

    labels = dialog.labels
    fields = see.look(
        "Look at the dialog's fields.",
        range(len(labels)),
        input_id,
        name=lambda k: f'"{labels[k]}"',
    )
    say = "Check each entry against its rule, and keep the one that fails."
    broken = fields.where(say, lambda place: not dialog.is_valid(place), "evaluate", judged)
    return broken.answer(
        "name", "<So the invalid field is|That is> {result}.", labels[broken.only()]
    )


def prior(rng: Rng, setting: Setting) -> Dialog:
    return random_inputs(rng, Dialog, FIELDS[setting.level], setting.level)


TASK = question(
    name="pages_window_invalid_field",
    scene=Dialog,
    program=program,
    sampler=Sampler(prior, lambda rng, old: replace(old, spoilt=rng.below(len(old.fields)))),
    answers={level: span(0, count - 1) for level, count in FIELDS.items()},
    groups=by_place(lambda dialog: dialog.labels, ("Nickname", "Room")),
    answer_type="text",
    annotation_type="bbox",
    marks="the input box of that field, without its label or its rule",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
