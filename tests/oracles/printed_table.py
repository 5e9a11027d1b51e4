import json
import re
from decimal import ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal

from . import Scene


def number(text):
    if text == "n/a":
        return None
    return int(re.sub(r"[(),]", "", text)) * (-1 if text.startswith("(") else 1)


def read_text(text):
    _, head, *lines = text.splitlines()
    columns = [part.split(": ") for part in head.split(" | ") if ": " in part]
    entities, section = [], None
    for line in lines:
        if line.startswith("Section: "):
            section = line.removeprefix("Section: ")
        elif line.startswith("["):
            entities.append({"kind": "note", "mark": line[1], "text": line[4:]})
        elif " | " not in line:
            pairs = re.findall(r"(\w+) = (\w+)", line)
            entities += [{"kind": "entry", "code": code, "person": who} for code, who in pairs]
        else:
            name, *parts = line.split(" | ")
            tag, kind = (
                "".join(parts[: -len(columns)]),
                "subtotal" if name == "Subtotal" else "cell",
            )
            if kind == "cell":
                entities.append({"kind": "row", "name": name, "tag": tag, "section": section})
            for column, part in zip(columns, parts[-len(columns) :], strict=True):
                value, _, mark = part.partition(" ")
                facts = {"row": name, "section": section, "column": column, "mark": mark[1:2]}
                entities.append({"kind": kind, "value": number(value), **facts})
    return Scene(entities, {"columns": columns})


def under(scene, column):
    """The cells that hold a number, by the name of their row."""
    cells = (cell for cell in scene.of_kind("cell") if cell["column"] == list(column))
    return {cell["row"]: cell for cell in cells if cell["value"] is not None}


def total(cells):
    return sum(cell["value"] for cell in cells)


def pages_conditional_sum(scene, params, query_id):
    added, tested = under(scene, params["column"]), under(scene, params["test"])
    sign = {"above": 1, "below": -1}[query_id]
    passing = {name for name, c in tested.items() if sign * c["value"] > sign * params["limit"]}
    tagged = {row["name"] for row in scene.of_kind("row") if row["tag"] == params["tag"]}
    cells = [cell for name, cell in added.items() if name in passing & tagged]
    assert len(cells) > 1 and passing - tagged and tagged - passing
    return total(cells), cells


def terms_of(scene, subtotal):
    names = [row["name"] for row in scene.of_kind("row") if row["section"] == subtotal["section"]]
    return [cell for name, cell in under(scene, subtotal["column"]).items() if name in names]


def pages_wrong_subtotal(scene, params, query_id):
    (wrong,) = (s for s in scene.of_kind("subtotal") if s["value"] != total(terms_of(scene, s)))
    return total(terms_of(scene, wrong)), [wrong]


def pages_leader_change(scene, params, query_id):
    cells = under(scene, params["column"]).values()
    extreme = {"highest": max, "lowest": min}[query_id](cell["value"] for cell in cells)
    (name,) = (cell["row"] for cell in cells if cell["value"] == extreme)
    old, new = (
        [
            under(scene, column)[name]
            for column in scene.relations["columns"]
            if column[0] == period and params["series"] in (None, column[1])
        ]
        for period in params["periods"]
    )
    change = Decimal(100 * total(new)) / total(old) - 100
    (rounded,) = {change.quantize(Decimal("0.1"), way) for way in (ROUND_HALF_UP, ROUND_HALF_DOWN)}
    assert total(old) > 0 and rounded
    return str(rounded), old + new


def corrected(scene, cell):
    notes = [note["text"] for note in scene.of_kind("note") if note["mark"] == cell["mark"]]
    assert len(notes) == bool(cell["mark"])
    found = notes and re.fullmatch(r"(\D+) ([\d,]+)\.", notes[0])
    if not found:
        return cell["value"]
    amount, value = number(found[2]), cell["value"]
    return {
        **dict.fromkeys(("Overstated by", "Too high by", "Over-counted by"), value - amount),
        **dict.fromkeys(("Understated by", "Too low by", "Under-counted by"), value + amount),
        **dict.fromkeys(("Should read", "Since revised to"), amount),
    }[found[1]]


def pages_corrected_ranking(scene, params, query_id):
    cells = under(scene, params["column"]).values()
    order = sorted(cells, key=lambda cell: corrected(scene, cell), reverse=True)
    assert len({corrected(scene, cell) for cell in order[:4]}) == 4
    assert order[:3] != sorted(cells, key=lambda cell: cell["value"], reverse=True)[:3]
    return json.dumps([cell["row"] for cell in order[:3]]), order[:3]


def cells_by_person(scene, column):
    cells, own = under(scene, column), {}
    for row in scene.of_kind("row"):
        (person,) = (one["person"] for one in scene.of_kind("entry") if one["code"] == row["tag"])
        if row["name"] in cells:
            own.setdefault(person, []).append(cells[row["name"]])
    assert set(own) == {entry["person"] for entry in scene.of_kind("entry")}
    return own


def pages_joined_total(scene, params, query_id):
    own = cells_by_person(scene, params["column"])
    wanted = sorted(map(total, own.values()))[-params["rank"]]
    (person,) = (person for person, cells in own.items() if total(cells) == wanted)
    return person, own[person]
