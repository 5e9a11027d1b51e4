import re
from datetime import date
from fractions import Fraction

from . import Scene

_PICTURED = {
    "bin": "delete",
    "pencil": "edit",
    "tray": "download",
    "star": "favourite",
    "padlock": "lock",
    "envelope": "email",
    "sheets": "duplicate",
}
_UNITS = {"KB": 1, "MB": 1e3, "GB": 1e6, "sec": 1, "min": 60, "hr": 3600}
_UNITS |= {"g": 1, "kg": 1e3, "m": 1, "km": 1e3}


def read_text(text):
    found = []
    if headings := re.search(r"Its columns: (.*) \| Actions", text):
        for row, line in re.findall(r"Row (\d+): (.*)", text):
            *cells, buttons = line.split(" | ")
            cells = dict(zip(headings[1].split(" | "), cells, strict=True))
            found.append({"kind": "row", "row": row, "cells": cells})
            for icon, tag in re.findall(r"(\w+) tagged (\d+)", buttons):
                found.append(
                    {"kind": "button", "row": row, "action": _PICTURED[icon], "tag": int(tag)}
                )
    for label, under, state in re.findall(
        r'^"(.*?)"(?:, indented under "(.*)",)? is (on|off)', text, re.M
    ):
        found.append(
            {"kind": "switch", "label": label, "under": under or None, "on": state == "on"}
        )
    for label, ticks, knob in re.findall(
        r'"(.*)" has \d+ ticks: (.*)\. Its knob is on tick (\d+)', text
    ):
        labels = [(int(k), v) for k, v in re.findall(r"tick (\d+) is labelled ([-\d.]+)", ticks)]
        found.append({"kind": "slider", "label": label, "labels": labels, "knob": int(knob)})
    for shot, label, state in re.findall(r'(Before|After): the \w+ "(.*)" shows (.*)\.', text):
        found.append({"kind": "control", "shot": shot.lower(), "label": label, "state": state})
    for label, entry, hint in re.findall(r'field "(.*)" holds "(.*)"\. Under it: "(.*)"', text):
        found.append({"kind": "input", "label": label, "entry": entry, "hint": hint})
    return Scene(found)


def by_label(entities):
    named = {entity["label"]: entity for entity in entities}
    assert len(named) == len(entities)
    return named


def fitting_rows(scene, key, match):
    rows = scene.of_kind("row")
    if match == "same":
        (named,) = (row["cells"] for row in rows if row["cells"]["Name"] == key)
        key = list(named.values())[1]
    return [row for row in rows if (key in row["cells"].values()) != (match == "not")]


def ranked(rows, order):
    def size(row):
        *_, measure, day = row["cells"].values()
        number, unit = measure.split()
        return date.fromisoformat(day) if order.endswith("est") else int(number) * _UNITS[unit]

    return sorted(rows, key=size, reverse=order in ("most", "latest")), size


def pages_window_row_button(scene, params, query_id):
    rows, size = ranked(fitting_rows(scene, params["key"], params["match"]), params["order"])
    row, buttons = rows[params["rank"] - 1], scene.of_kind("button")
    assert sum(size(other) == size(row) for other in rows) == 1
    assert row is [one for one in rows if one["cells"]["Name"] != params["key"]][params["rank"] - 1]
    assert len({button["tag"] for button in buttons}) == len(buttons)
    (button,) = (b for b in buttons if (b["row"], b["action"]) == (row["row"], params["action"]))
    return button["tag"], [button]


def pages_window_active_switches(scene, params, query_id):
    switches = by_label(scene.of_kind("switch"))

    def works(label):
        if label is None:
            return True
        return switches[label]["on"] != (label == params["clicked"]) and works(
            switches[label]["under"]
        )

    assert works(switches[params["clicked"]]["under"])
    active = [switch for label, switch in switches.items() if works(label)]
    return len(active), active


def value_at(slider, tick):
    (first, low), *_, (last, high) = slider["labels"]
    return Fraction(low) + (Fraction(high) - Fraction(low)) * Fraction(tick - first, last - first)


def pages_window_slider_value(scene, params, query_id):
    slider = by_label(scene.of_kind("slider"))[params["label"]]
    assert all(
        value_at(slider, k) == Fraction(v) and k != slider["knob"] for k, v in slider["labels"]
    )
    return f"{float(value_at(slider, slider['knob'])):g}", [slider]


def shots(scene):
    controls = scene.of_kind("control")
    return [by_label([c for c in controls if c["shot"] == shot]) for shot in ("before", "after")]


def pages_window_changed_control(scene, params, query_id):
    before, after = shots(scene)
    (label,) = (k for k in before.keys() & after.keys() if before[k]["state"] != after[k]["state"])
    return label, [after[label]]


def keeps_its_rule(scene, field):
    entry, entries = field["entry"], {one["label"]: one["entry"] for one in scene.of_kind("input")}
    rules = {
        r"(\d+) to (\d+) characters": lambda a, b: len(entry) in range(int(a), int(b) + 1),
        r"[Ff]rom (\d+) to (\d+)": lambda a, b: int(entry) in range(int(a), int(b) + 1),
        r"A multiple of (\d+)": lambda n: Fraction(int(entry), int(n)).denominator == 1,
        r"Exactly (\d+) digits": lambda n: re.fullmatch(rf"\d{{{n}}}", entry),
        r"Must end in \.(\w+)": lambda ending: entry.rpartition(".")[2] == ending,
        r"Lower-case letters only": lambda: re.fullmatch("[a-z]+", entry),
        r"No later than (.*)": lambda day: date.fromisoformat(entry) <= date.fromisoformat(day),
        r"Less than (.*)": lambda other: int(entry) < int(entries[other]),
        r"Later than (.*)": lambda k: date.fromisoformat(entry) > date.fromisoformat(entries[k]),
    }
    verdicts = []
    for clause in field["hint"].split(", "):
        (verdict,) = (
            test(*m.groups()) for p, test in rules.items() if (m := re.fullmatch(p, clause))
        )
        verdicts.append(verdict)
    return all(verdicts)


def pages_window_invalid_field(scene, params, query_id):
    fields = by_label(scene.of_kind("input")).values()
    (field,) = (one for one in fields if not keeps_its_rule(scene, one))
    return field["label"], [field]
