"""Rebuilds a table from where its labels stand, and from the rules under its upper headers."""

import numpy as np

from tests.oracles.printed_table import number
from tests.seeing.ink import ground_around, strength
from tests.seeing.planting import Canvas, rewrite, wrap


def _middle(label, axis):
    return (label["bbox"][axis] + label["bbox"][axis + 2]) / 2


def _level(first, second):
    return abs(_middle(first, 1) - _middle(second, 1)) < 8


def _only(labels, what):
    assert len(labels) == 1, f"{len(labels)} labels stand for {what}"
    return labels[0]


class _Sheet:
    """Hands out each label once, so that what is left has not been accounted for."""

    def __init__(self, seen):
        self.left = [label for label in seen.texts if label["role"] != "title"]

    def take(self, role, test=lambda label: True):
        taken = [label for label in self.left if label["role"] == role and test(label)]
        self.left = [label for label in self.left if not any(label is one for one in taken)]
        return taken

    def at(self, role, beside, below):
        """Those level with one label and in line with a header: to its right or its left."""
        side = 2 if role in ("value", "subtotal") else 0
        return self.take(
            role, lambda x: _level(x, beside) and abs(x["bbox"][side] - below["bbox"][side]) <= 8
        )


def _upper_over(seen, lower, uppers):
    """The one whose rule runs on, unbroken by a gap or an upright line, to above this header."""
    top, foot = max(upper["bbox"][3] for upper in uppers) + 2, lower["bbox"][1] - 2
    away = strength(seen.pixels[top:foot], ground_around(seen.pixels, lower["bbox"])) > 60
    joined = []
    for upper in uppers:
        between = slice(*sorted(int(_middle(label, 0)) for label in (lower, upper)))
        rules = np.flatnonzero(away[:, between].all(axis=1))
        if len(rules) and not away[rules[0] - 1, between].any():
            joined.append(upper)
    return _only(joined, f"the header over {lower['text']}")["text"]


def check(seen):
    sheet, facts = _Sheet(seen), seen.relations
    uppers, lowers = sheet.take("upper_header"), sheet.take("lower_header")
    headers = [{_upper_over(seen, lower, uppers), lower["text"]} for lower in lowers]
    assert headers == list(map(set, facts["columns"])), f"{seen.name}: the headers are {headers}"
    heads = {tuple(column): lower for column, lower in zip(facts["columns"], lowers, strict=True)}
    assert [label["text"] for label in sheet.take("name_header")] == [facts["row_label"]]
    tag_heads, headings = sheet.take("tag_header"), sheet.take("heading")
    assert [label["text"] for label in tag_heads] == list(filter(None, [facts["tag_label"]]))

    def section_of(label):
        above = [one for one in headings if _middle(one, 1) < _middle(label, 1)]
        return above[-1]["text"] if above else None

    def check_number(entity, role, beside):
        label = _only(sheet.at(role, beside, heads[tuple(entity["column"])]), entity["id"])
        is_right = number(label["text"]) == entity["value"] and label["bbox"] == entity["bbox"]
        assert is_right, f"{seen.name}: {entity['id']} bears {label['text']}"
        marks = sheet.take(
            "mark", lambda x: _level(x, beside) and 0 < x["bbox"][0] - label["bbox"][2] < 16
        )
        wanted = [f"[{entity['mark']}]"] if entity.get("mark") else []
        assert [x["text"] for x in marks] == wanted, f"{seen.name}: {entity['id']} is mismarked"

    names = {label["text"]: label for label in sheet.take("name")}
    assert list(names) == [row["name"] for row in seen.of_kind("row")]
    for row in seen.of_kind("row"):
        name = names[row["name"]]
        tag = "".join(x["text"] for head in tag_heads for x in sheet.at("tag", name, head))
        assert (tag, section_of(name)) == (row["tag"], row["section"]), f"{row['id']} has {tag}"
    for cell in seen.of_kind("cell"):
        check_number(cell, "value", names[cell["row"]])
    lines = {section_of(label): label for label in sheet.take("name_subtotal")}
    for subtotal in seen.of_kind("subtotal"):
        check_number(subtotal, "subtotal", lines[subtotal["section"]])
    _check_beside_and_below(seen, sheet)
    assert not sheet.left, f"{seen.name}: nothing accounts for {sheet.left}"


def _check_beside_and_below(seen, sheet):
    notes = [f"[{note['mark']}] {note['text']}" for note in seen.of_kind("note")]
    assert [label["text"] for label in sheet.take("note")] == notes, f"{seen.name}: other notes"
    key = " ".join(label["text"] for label in sheet.take("key"))
    values = [cell["value"] for cell in seen.of_kind("cell", "subtotal")]
    assert ("n/a" in key) == (None in values)
    assert "Parentheses show negative" in key or min(value or 0 for value in values) >= 0
    if seen.relations["role"]:
        (codes,), (people,) = sheet.take("code_header"), sheet.take("person_header")
        wanted = seen.relations["tag_label"], seen.relations["role"]
        assert (codes["text"], people["text"]) == wanted
        pairs = [
            (code["text"], _only(sheet.at("person", code, people), code["text"])["text"])
            for code in sheet.take("code")
        ]
        wanted = [(entry["code"], entry["person"]) for entry in seen.of_kind("entry")]
        assert pairs == wanted, f"{seen.name}: the second table reads {pairs}"


def negatives_lose_their_brackets(patch):
    rewrite(patch, "value", lambda text: text.strip("()"))


def upper_headers_lose_their_rules(patch):
    def rect(true, canvas, box, *args, **options):
        is_rule = box[3] - box[1] == 1 and box[2] - box[0] < canvas.width / 2
        return box if is_rule else true(canvas, box, *args, **options)

    wrap(patch, Canvas, "rect", rect)


def every_mark_is_the_first(patch):
    rewrite(patch, "mark", lambda text: "[a]")


def codes_are_written_backwards(patch):
    rewrite(patch, "code", lambda text: text[::-1])


FAULTS = [
    (negatives_lose_their_brackets, "pages_conditional_sum", "bears"),
    (upper_headers_lose_their_rules, "pages_wrong_subtotal", "stand for the header over"),
    (every_mark_is_the_first, "pages_corrected_ranking", "is mismarked"),
    (codes_are_written_backwards, "pages_joined_total", "the second table reads"),
]
