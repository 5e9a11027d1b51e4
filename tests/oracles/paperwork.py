import re
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal

import numpy as np

from . import Scene

CENT = Decimal("0.01")


def read_text(text):
    return Scene(list(_read_invoice(text) if text.startswith("An invoice") else _read_form(text)))


def _read_invoice(text):
    def number(written):
        return None if written == "under a blot" else int(written.replace(".", ""))

    figure = r"(under a blot|[\d.]*\d)"
    for event, day in re.findall(r"(\w+) (?:date is|on) (\d{4}-\d\d-\d\d)", text):
        yield {"id": f"{event}_date", "kind": "date", "date": day}
    row = (
        rf'Line (\d+), "(.*)": quantity {figure}, price {figure}, amount {figure}(?:, after (\d+))?'
    )
    for line, item, *figures in re.findall(row, text):
        named = zip(("quantity", "price", "amount", "off"), figures, strict=True)
        for column, value in {"item": item, **{c: number(f) for c, f in named if f}}.items():
            cell = {"line": int(line), "column": column, "value": value}
            yield {"id": f"line_{line}_{column}", "kind": "cell", **cell}
    for name, rate, value in re.findall(rf"The (\w+)(?: at (\d+)%)? is {figure}\.", text):
        yield {"id": name, "kind": "sum", "rate": int(rate or 0), "value": number(value)}
    for clause in re.findall(r"^(?:Terms|Totals over|Other totals).*", text, re.M):
        yield {"id": clause, "kind": "terms", "text": clause}


def _read_form(text):
    part = None
    for line in text.splitlines():
        if found := re.fullmatch("Note: (.*)", line):
            yield {"id": "note", "kind": "note", "text": found[1]}
        elif found := re.fullmatch(r"Part (\d): (.*)", line):
            part = int(found[1])
            yield {"id": line, "kind": "part", "part": part, "role": found[2]}
        elif found := re.search(r"Part (\d) is ticked", line):
            yield {"id": line, "kind": "same_as", "part": part, "ticked": int(found[1])}
        elif found := re.match(r'- "(.*?)"(?: \(boxes.*?\))?: (?:nothing|"(.*?)")', line):
            name, value = f"{part} {found[1]}", found[2] or ""
            yield {"id": name, "kind": "field", "part": part, "caption": found[1], "value": value}
            yield {"id": f"{name} entry", "kind": "entry", "field": name}


def by_id(scene, name):
    (entity,) = (one for one in scene.entities if one["id"] == name)
    return entity


def lines_of(scene):
    """By item, the cells of its line by column."""
    lines = {}
    for cell in scene.of_kind("cell"):
        lines.setdefault(cell["line"], {"off": {"value": 0}})[cell["column"]] = cell
    named = {line["item"]["value"]: line for line in lines.values()}
    assert len(named) == len(lines)
    return named


def worth(line, quantity=None):
    each = Decimal(line["price"]["value"]) / 100 * (1 - Decimal(line["off"]["value"]) / 100)
    return each * (line["quantity"]["value"] if quantity is None else quantity)


def sums_from(scene, subtotal):
    printed = {one["id"]: one for one in scene.of_kind("sum")}

    def share(name, base):
        rate = printed[name]["rate"] if name in printed else 0
        return (base * rate / 100).quantize(CENT, ROUND_HALF_UP)

    discount = share("discount", subtotal)
    tax = share("tax", subtotal - discount)
    shipping = CENT * printed.get("shipping", {"value": 0})["value"]
    total = subtotal - discount + tax + shipping
    return {
        "subtotal": subtotal,
        "discount": discount,
        "tax": tax,
        "shipping": shipping,
        "total": total,
    }


def _check_sums(scene, subtotal):
    sums = sums_from(scene, subtotal)
    assert all(one["value"] in (None, sums[one["id"]] / CENT) for one in scene.of_kind("sum"))


def pages_invoice_wrong_line(scene, params, query_id):
    lines = lines_of(scene)
    _check_sums(scene, sum(CENT * line["amount"]["value"] for line in lines.values()))
    wrong = [item for item, line in lines.items() if worth(line) != CENT * line["amount"]["value"]]
    (answer,) = wrong or ["none"]
    return answer, [lines[item]["amount"] for item in wrong]


def blotted_values(scene):
    """All at once, from linear equations that must have just one solution."""
    hidden = [
        one["id"] for one in scene.of_kind("cell") + scene.of_kind("sum") if one["value"] is None
    ]
    lines, equations = lines_of(scene).values(), []
    for line in lines:
        known, other = sorted((line["quantity"], line["price"]), key=lambda c: c["value"] is None)
        equations.append(
            [(known["value"] * (1 - line["off"]["value"] / 100), other), (-1, line["amount"])]
        )
    equations.append([*((1, line["amount"]) for line in lines), (-1, by_id(scene, "subtotal"))])
    equations.append(
        [(-1 if s["id"] in ("discount", "total") else 1, s) for s in scene.of_kind("sum")]
    )
    left = [
        [sum(k for k, one in terms if one["id"] == name) for name in hidden] for terms in equations
    ]
    right = [-sum(k * (one["value"] or 0) for k, one in terms) for terms in equations]
    values, _, rank, _ = np.linalg.lstsq(np.array(left, float), right, rcond=None)
    assert rank == len(hidden) and np.allclose(np.dot(left, values.round()), right, 0, 1e-4)
    return dict(zip(hidden, map(int, values.round()), strict=True))


def pages_invoice_blotted_figure(scene, params, query_id):
    values = blotted_values(scene)
    _check_sums(scene, CENT * values.get("subtotal", by_id(scene, "subtotal")["value"]))
    return str(CENT * values[params["figure"]]), [by_id(scene, params["figure"])]


def pages_invoice_total_after_return(scene, params, query_id):
    lines = lines_of(scene)
    line, whole = lines[params["item"]], sum(map(worth, lines.values()))
    _check_sums(scene, whole)
    assert params["returned"] < line["quantity"]["value"]
    total = sums_from(scene, whole - worth(line, params["returned"]))["total"]
    assert total == total.quantize(CENT)
    return str(total.quantize(CENT)), [line["price"]]


def binding_terms(scene):
    first, *other = scene.of_kind("terms")
    limit = re.match(r"Totals over .([\d,]+)", first["text"])
    assert bool(limit) == bool(other)
    is_other = limit and by_id(scene, "total")["value"] <= 100 * int(limit[1].replace(",", ""))
    return other[0] if is_other else first


def period(scene):
    """The printed date that it depends on, the day from which it counts, and its days."""
    pattern = r"(\d+) (days|weeks) (?:of|from|after) the (end of the )?(\w+) (?:date|month)"
    count, unit, month_end, event = re.search(pattern, binding_terms(scene)["text"]).groups()
    printed = by_id(scene, f"{event}_date")
    start = date.fromisoformat(printed["date"])
    while month_end and (start + timedelta(1)).day != 1:
        start += timedelta(1)
    return printed, start, timedelta(**{unit: int(count)}).days


def pages_invoice_days_late(scene, params, query_id):
    printed, start, days = period(scene)
    assert str(start + timedelta(days)) >= by_id(scene, "invoice_date")["date"]
    return (date.fromisoformat(by_id(scene, "paid_date")["date"]) - start).days - days, [printed]


def is_required(scene, field):
    note, caption = by_id(scene, "note")["text"], field["caption"]
    if "*" in note:
        return caption.endswith("*") != ("may be left blank" in note)
    return "(optional)" not in caption if "optional" in note else "(required)" in caption


def stand_ins(scene):
    return {box["part"]: box["ticked"] for box in scene.of_kind("same_as") if box["ticked"]}


def pages_form_missing_fields(scene, params, query_id):
    empty = [
        f for f in scene.of_kind("field") if not f["value"] and f["part"] not in stand_ins(scene)
    ]
    missing = [field for field in empty if is_required(scene, field)]
    return len(missing), missing


LABELS = {
    "name": "Name|Full name",
    "birth": "DOB|Born",
    "job": "Occupation|Job",
    "firm": "Company|Employer",
    "street": "Street",
    "town": "City|Town",
    "postcode": "ZIP|Postcode",
    "phone": "Phone|Tel|Mobile",
    "email": "E-?mail",
    "account": "Customer ID|Client no",
}


def pages_form_entry(scene, params, query_id):
    (part,) = (one["part"] for one in scene.of_kind("part") if one["role"] == params["role"])
    part = stand_ins(scene).get(part, part)
    named = [f for f in scene.of_kind("field") if re.match(LABELS[params["key"]], f["caption"])]
    while named:
        (field,) = (one for one in named if one["part"] == part)
        if found := re.fullmatch(r"See Part (\d)", field["value"]):
            part = int(found[1])
        elif field["value"]:
            return field["value"], [e for e in scene.of_kind("entry") if e["field"] == field["id"]]
        else:
            break
    return "none", []
