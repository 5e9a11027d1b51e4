"""Reads an invoice by its rows and headings, and a form by its labels, strokes and ticks."""

import re

from tests.seeing.ink import coverage, ground_around, strength
from tests.seeing.page_text import Labels, iso_date, level
from tests.seeing.planting import rewrite, scene_module, wrap

_MEANINGS = {
    "item": "Description|Item|Product|Goods",
    "quantity": "Qty|QTY|Units",
    "price": "Unit price|Price each|Unit cost",
    "off": r"Disc\.|% off",
    "amount": "Amount|Line total",
    "subtotal": "Sub-?total",
    "discount": "Discount",
    "tax": "Tax|VAT|Sales tax|GST",
    "shipping": "Shipping|Carriage|Freight",
    "total": "Total|TOTAL|(Invoice|Grand) total",
}


def check(seen):
    labels = Labels(seen)
    (_check_form if seen.of_kind("field") else _check_invoice)(seen, labels)
    labels.finish()


def _meaning(words):
    return next((name for name, one in _MEANINGS.items() if re.fullmatch(one, words)), words)


def _check_invoice(seen, labels):
    headings = labels.take("heading")
    items = {c["line"]: c["bbox"] for c in seen.of_kind("cell") if c["column"] == "item"}
    for cell in seen.of_kind("cell"):
        box = cell["bbox"]
        over = [h for h in headings if h["bbox"][0] < box[2] and box[0] < h["bbox"][2]]
        labels.agree([_meaning(heading["text"]) for heading in over], [cell["column"]], cell)
        labels.agree(
            [k for k in items if abs(level(items[k]) - level(box)) < 10], [cell["line"]], cell
        )
        _check_figure(seen, labels, cell, cell["column"])
    for row in seen.of_kind("sum"):
        words, rate = re.fullmatch(
            r"(.*?)(?: (\d+)%)?", labels.beside("key", row["bbox"], 340)
        ).groups()
        labels.agree((_meaning(words), rate and int(rate)), (row["id"], row.get("rate")), row)
        _check_figure(seen, labels, row, row["id"])
    for day in seen.of_kind("date"):
        if day["id"] == "paid_date":
            key, _, written = labels.at("stamp", day).partition(" ")
        else:
            key, written = labels.beside("key", day["bbox"], 300), labels.at("date", day)
        labels.agree(
            (key.split()[0].lower(), iso_date(written)), (day["id"][:-5], day["date"]), day
        )
    for terms in seen.of_kind("terms"):
        labels.agree(labels.at("terms", terms), terms["text"], terms)


def _check_figure(seen, labels, figure, kind):
    if figure["value"] is None:
        assert (coverage(seen.pixels, figure["bbox"]) > 0.9).mean() > 0.6, f"{seen.name}: no blot"
        return
    text = labels.at("cell", figure)
    money = "-" * (kind == "discount") + r"[$€£]?([\d,]+\.\d\d)"
    found = re.fullmatch(
        {"item": "(.*)", "quantity": r"(\d+)", "off": r"(\d+)%"}.get(kind, money), text
    )
    read = text if kind == "item" or not found else int(re.sub(r"\D", "", found[1]))
    labels.agree(read, figure["value"], figure)


def _check_form(seen, labels):
    (note,), parts = seen.of_kind("note"), seen.of_kind("part")
    labels.agree(labels.at("note", note), note["text"], note)
    for part in parts:
        labels.agree(labels.at("part", part), f"Part {part['part']}: {part['role']}", part)
    for one in seen.of_kind("field", "same_as"):
        labels.agree(sum(part["bbox"][1] < one["bbox"][1] for part in parts), one["part"], one)
        caption = labels.at("caption", one)
        if one["kind"] == "same_as":
            labels.agree(caption, "Skip this part if the same as", one)
            wanted = [f"Part {one['ticked']}"] * bool(one["ticked"])
            labels.agree(_ticked(seen, labels, one), wanted, one)
            continue
        labels.agree(caption, one["caption"], one)
        read = _ticked(seen, labels, one) if one["options"] else _standing(seen, labels, one)
        labels.agree(read, [one["value"]] * bool(one["value"]), one)


def _ticked(seen, labels, row):
    y, ticked = round(level(row["bbox"])), []
    for option in labels.take("option", lambda box: abs(level(box) - y) < 10):
        x = option["bbox"][0] - 23
        inside = seen.pixels[y - 6 : y + 6, x - 7 : x + 7]
        ticked += [option["text"]] * bool(strength(inside, inside[0, 0]).max() > 60)
    return ticked


def _standing(seen, labels, field):
    """The writing under a label that has no line through it."""
    x, y = field["bbox"][0], level(field["bbox"])

    def is_under(box):
        return -5 < box[0] - x < 25 and 12 < level(box) - y < 64

    written = [one for one in seen.trace["render_spec"]["texts"] if is_under(one["bbox"])]
    entries = [e["bbox"] for e in seen.of_kind("entry") if e["field"] == field["id"]]
    labels.agree([one["bbox"] for one in labels.take("entry", is_under)], entries, field)
    standing = []
    for one in written:
        x0, y0, x1, y1 = one["bbox"]
        inked = strength(seen.pixels[y0:y1, x0:x1], ground_around(seen.pixels, one["bbox"])) > 60
        standing += [one["text"]] * (not inked[3:-3].all(axis=1).any())
    labels.agree(len(written) - len(standing), bool(field["struck"]), field)
    return standing


def sums_of_money_lose_their_last_digit(patch):
    rewrite(patch, "cell", lambda text: re.sub(r"(\.\d)\d", r"\1", text))


def order_and_delivery_trade_names(patch):
    trade = {"Order date": "Delivery date", "Delivery date": "Order date"}
    rewrite(patch, "key", lambda text: trade.get(text, text))


def nothing_is_struck_out(patch):
    patch.setattr(scene_module("pages_form_entry").Sheet, "_strike", lambda sheet: None)


def the_first_box_is_always_ticked(patch):
    def boxes(true, sheet, options, ticked, *at):
        return true(sheet, options, options[0], *at)

    wrap(patch, scene_module("pages_form_entry").Sheet, "_boxes", boxes)


FAULTS = [
    (sums_of_money_lose_their_last_digit, "pages_invoice_wrong_line", "_(price|amount) shows"),
    (order_and_delivery_trade_names, "pages_invoice_days_late", "order_date shows"),
    (nothing_is_struck_out, "pages_form_entry", "shows 0, not True"),
    (the_first_box_is_always_ticked, "pages_form_missing_fields", r"(choice_\d|same_as) shows"),
]
