"""Read what a form gives for one person, asked in other words than its label's.

Every part has the same labels. A quarter of the answers are "none", for a field that is empty or
not on the form, and half are corrections, as often above the struck-out entry as below it. From
level 4 an entry or a ticked box may refer to another part.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import Answer, Solution
from trace_tasks_dataset.models.form import DITTO, Field, random_filing, refilled
from trace_tasks_dataset.models.paperwork_words import DETAILS
from trace_tasks_dataset.programs import Groups, Sampler, Trail, at, question
from trace_tasks_dataset.scenes.paperwork import Form

PHRASINGS = (
    "What is the {person}'s {detail}?",
    "According to this form, what is the {detail} of the {person}?",
    "Give the {detail} that the form records for the {person}.",
    "Look up the {person} on the form, and copy out their {detail}.",
    "I am typing this form into our database, and its labels are worded differently from ours. "
    "What should I enter as the {detail} of the {person}?",
)
HELD_OUT = (
    "Extract the {person}'s {detail}.",
    "A colleague rings to ask for the {detail} of the {person}. What does the sheet say?",
)
RULE = (
    "Disregard anything that is struck out, and follow any reference to another part. If the form "
    'does not give it, answer "none".'
)


def program(see: Trail, form: Form, role: str, key: str) -> Solution:
    part = form.roles.index(role)
    see.look("Find the {person}'s part of the form.", [part], lambda part: f"part_{part + 1}")
    see.tell(lambda: f"It is Part {part + 1}{at(f'part_{part + 1}')}.")
    if form.is_skipped(part) and form.same_as is not None:
        say = "A marked box says that it is the same as Part {result}."
        part = see.work("trace", say, form.same_as + 1, ["same_as"], unworked=part + 1) - 1

    def read(one: Field) -> str:
        struck = f', where "{one.struck}" is struck out' * bool(one.struck)
        return f'"{one.label}" in Part {one.part + 1}{at(one.id)}{struck}'

    named = (one for one in form.fields if one.key == key)
    fields = see.look(
        "Look for a label that means {detail}.", named, lambda one: one.id, "filter", read
    )
    if fields:
        see.tell(lambda: f'The form calls it "{fields.items[0].label}".')
        fields = fields.where("Keep the field in that part.", lambda one: one.part == part)
    else:
        see.tell(lambda: "The form has no such field.")
    if fields and fields.only().value == DITTO:
        say = "It refers to Part 1, so go to that part's field."
        fields = fields.then("trace", say, lambda _: filter(None, [form.field(0, key)]))
    given = [one for one in fields.items[:1] if one.value]
    entry = see.look(
        "Read what is written there." if fields else "There is nothing to read.",
        given,
        lambda one: f"{one.id}_entry",
    )
    if fields:
        see.tell(
            lambda: (
                f"The entry is{at(entry.ids()[0], needed=True)}."
                if given
                else "It is blank, or struck out."
            )
        )
    return entry.answer("name", "So the answer is {result}.", given[0].value if given else "none")


def standing(form: Form, answer: Answer) -> int:
    """0 for none, 1 for a first entry, and 2 or 3 for a correction above or below the old one."""
    one = next((one for one in form.fields if one.value == answer), None)
    return 0 if one is None else 2 + one.struck_above if one.struck else 1


TASK = question(
    name="pages_form_entry",
    scene=Form,
    program=program,
    sampler=Sampler(
        lambda rng, setting: random_filing(rng, Form, setting.level),
        refilled,
        turns=60,
        keep_question=True,
    ),
    operands={"role": lambda form: form.roles, "key": lambda form: DETAILS},
    words=lambda form, role, key: {"person": role.lower(), "detail": DETAILS[key].paraphrase},
    answers=by_level(*[span(0, 3)] * 5),
    groups=Groups(standing, ("Sample entry", "Some text")),
    answer_type="text",
    annotation_type="bbox_set",
    may_mark_nothing=True,
    marks="the written entry that spells out the answer",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
