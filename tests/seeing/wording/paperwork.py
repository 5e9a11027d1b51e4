"""Readers of the questions about invoices and forms."""

from tests.oracles.paperwork import lines_of

from .text import NAME, Reading

_CENTS = "to two decimal places"
_DETAILS = {
    "name": "name",
    "date of birth": "birth",
    "line of work": "job",
    "organisation": "firm",
    "house number and road": "street",
    "municipality": "town",
    "postal code": "postcode",
    "telephone number": "phone",
    "electronic mail address": "email",
    "customer reference": "account",
}


def pages_invoice_wrong_line(words, scene):
    words.question.says("item|item's|product")
    words.both(lambda text: text.says("miscalculated|wrong|incorrect|faulty|an error"))
    words.rule.says(
        "its quantity times its unit price, less any discount on that line",
        'at most one is wrong. if all are correct, answer "none"',
    )
    words.marks.says("printed amount")
    return Reading()


def pages_invoice_blotted_figure(words, scene):
    def figure(text):
        if not text.has("the (?:unit price|line amount) of"):
            return text.means({"the subtotal": "subtotal", "final total": "total"})
        column, item = text.one(f"the (?:unit (price)|line (amount)) of {NAME}")
        assert item in lines_of(scene)
        return lines_of(scene)[item][column]["id"]

    words.question.idioms("under its blot")
    words.rule.says("arithmetic is correct", _CENTS)
    words.marks.says("the blot that hides")
    return Reading({"figure": words.both(figure)})


def pages_invoice_total_after_return(words, scene):
    returned, item = words.question.one(rf"(\d+) units of {NAME}")
    words.question.says(
        "total", "returned|sends back|taken off|cancelled|take them off|refunded|refuses"
    )
    words.rule.says("keep their rates", "shipping charge stays as it is, and bears no tax", _CENTS)
    assert words.marks.one(f"unit price of {NAME}") == item
    return Reading({"item": item, "returned": int(returned)})


def pages_invoice_days_late(words, scene):
    words.question.says("days", "late|overdue|miss it|past (?:the due date|its deadline)|arrears")
    example = (
        r"(\d+) days from (\d+) May is (\d+) May, and a payment on (\d+) May is (\d+) day late"
    )
    days, start, due, paid, late = map(int, words.rule.one(example))
    assert (start + days, paid - due) == (due, late)
    words.marks.says("printed date", "that fixes the due date")
    return Reading()


def pages_form_missing_fields(words, scene):
    words.question.says("how many|count|the number of|tally")
    words.both(lambda text: text.says("required|mandatory|compulsory|obligatory|must be completed"))
    words.both(lambda text: text.says("empty|(?:left )?blank|need an entry|unanswered|lacking"))
    words.rule.says(
        "follow the notes on the form",
        "struck out counts as unwritten",
        'boxes under "Options" is one field, which is empty if it has no mark',
    )
    words.marks.says("label of each")
    return Reading()


def pages_form_entry(words, scene):
    roles = {f"the {part['role'].lower()}": part["role"] for part in scene.of_kind("part")}
    words.question.idioms("look up")
    words.rule.says(
        "disregard anything that is struck out, and follow any reference",
        'does not give it, answer "none"',
    )
    words.marks.says("written entry")
    return Reading({"role": words.question.means(roles), "key": words.question.means(_DETAILS)})
