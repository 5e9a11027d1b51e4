"""Count the required fields of a form that are left empty.

The form's own note says how its required fields are marked. From level 4 a star may mark the
optional ones, and a ticked box may excuse a whole part.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.form import random_filing, remarked
from trace_tasks_dataset.programs import Sampler, Trail, at, question
from trace_tasks_dataset.scenes.paperwork import Form

PHRASINGS = (
    "How many required fields are empty?",
    "Count the mandatory fields of this form that have been left blank.",
    "Going by the form's own instructions, how many compulsory fields still need an entry?",
    "Check the form for completeness. What is the number of required fields that are unanswered?",
    "I am about to hand this form in, and I would hate to have it sent back to me as incomplete. "
    "How many of the required fields have I left blank?",
)
HELD_OUT = (
    "Tally the obligatory fields lacking a response.",
    "A clerk flags each field that must be completed but is blank. How many flags does she raise?",
)
RULE = (
    "Follow the notes on the form. An entry that is struck out counts as unwritten. A row of boxes "
    'under "Options" is one field, which is empty if it has no mark.'
)


def program(see: Trail, form: Form) -> Solution:
    fields = form.fields
    every = see.look(
        "Look at each field.",
        range(len(fields)),
        lambda place: fields[place].id,
        name=lambda place: f'"{form.caption(place)}" in Part {fields[place].part + 1}',
    )
    if form.same_as is not None:
        say = "Leave out the part that a marked box excuses."
        every = every.where(say, lambda place: not form.is_skipped(fields[place].part))
        every.told(lambda: f"Part 3 is marked as the same as Part {(form.same_as or 0) + 1}.")
    empty = every.where(
        "Keep those that are blank, or have only a struck-out entry.",
        lambda place: not fields[place].value,
    )
    missing = empty.where("Keep those that are required.", form.required.__contains__)
    missing.told(lambda: f'The note{at("note")} says "{form.marking.note[:-1]}".').listed()
    return missing.count()


TASK = question(
    name="pages_form_missing_fields",
    scene=Form,
    program=program,
    sampler=Sampler(lambda rng, setting: random_filing(rng, Form, setting.level), remarked, 40),
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 5), span(1, 7)),
    annotation_type="point_set",
    marks="the printed label of each required field that is empty",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
