"""Clocks, read from the directions in which their hands point."""

import re
from datetime import datetime, timedelta
from fractions import Fraction

from . import Scene

NOON = datetime(2000, 1, 2, 12)


def read_text(text):
    entities = [{"kind": "display", "text": shown} for shown in re.findall('reads "(.*)"', text)]
    line = r'Clock "(\w+)".* Twelve is at (\d+), and the hours run (\w+)\. Directions: (.*)\.'
    for label, twelve, way, hands in re.findall(line, text):
        face = {"label": label, "twelve": int(twelve), "clockwise": way == "clockwise"}
        entities.append({"kind": "clock", **face})
        for hand, bearing in re.findall(r"(\w+) hand ([\d.]+)", hands):
            facts = {"clock": label, "hand": hand, "bearing": float(bearing)}
            entities.append({"kind": "hand", **facts})
    return Scene(entities)


def face(scene, label):
    (found,) = (clock for clock in scene.of_kind("clock") if clock["label"] == label)
    return found


def tips(scene, label):
    hands = {hand["hand"]: hand for hand in scene.of_kind("hand") if hand["clock"] == label}
    return [hands["short"], hands["long"]]


def turns(scene, label):
    """The share of a round that the hour hand and the minute hand have gone."""
    clock = face(scene, label)
    sense = 1 if clock["clockwise"] else -1
    return [
        sense * Fraction(tip["bearing"] - clock["twelve"]) / 360 % 1 for tip in tips(scene, label)
    ]


def disagreement(scene, label):
    """In minutes, between the minute hand and the hour hand's way through its hour."""
    short, long = turns(scene, label)
    off = (12 * short - long) % 1
    return 60 * min(off, 1 - off)


def time_on(scene, label):
    short, long = turns(scene, label)
    assert disagreement(scene, label) == 0 and (60 * long).denominator == 1
    return NOON + timedelta(hours=int(12 * short), minutes=int(60 * long))


def said(time):
    return time.strftime("%I:%M").lstrip("0")


def symbolic_clock_time(scene, params, query_id):
    return said(time_on(scene, params["clock"])), tips(scene, params["clock"])


def symbolic_clock_shifted_time(scene, params, query_id):
    """A fast clock, whose drift is positive, is ahead of the true time."""
    true, wait = time_on(scene, params["clock"]), timedelta(minutes=params["wait"])
    true -= timedelta(minutes=params["drift"])
    asked = {"after": true + wait, "before": true - wait}[query_id]
    return said(asked), tips(scene, params["clock"])


def symbolic_clock_elapsed(scene, params, query_id):
    start, end = time_on(scene, params["start"]), time_on(scene, params["end"])
    assert start != end
    if end < start:
        end += timedelta(hours=12)
    return (end - start).seconds // 60, tips(scene, params["start"]) + tips(scene, params["end"])


def symbolic_clock_hand_angle(scene, params, query_id):
    hands, wait = tips(scene, params["clock"]), params["wait"]
    assert disagreement(scene, params["clock"]) == 0
    short, long = turns(scene, params["clock"])
    gap = 360 * ((long + Fraction(wait, 60) - short - Fraction(wait, 720)) % 1)
    smaller, reflex = sorted((gap, 360 - gap))
    assert 0 < smaller < reflex
    return f"{float(reflex if query_id == 'reflex' else smaller):g}", hands


def symbolic_faulty_clock(scene, params, query_id):
    (faulty,) = (one for one in scene.of_kind("clock") if disagreement(scene, one["label"]))
    assert disagreement(scene, faulty["label"]) >= 20
    return faulty["label"], [faulty]


def displayed(scene):
    (display,) = scene.of_kind("display")
    return said(datetime.strptime(display["text"][:5].strip(), "%H:%M"))


def symbolic_matching_clock(scene, params, query_id):
    clocks = scene.of_kind("clock")
    matching = [one for one in clocks if said(time_on(scene, one["label"])) == displayed(scene)]
    assert len(matching) <= 1 and "X" not in [one["label"] for one in clocks]
    return matching[0]["label"] if matching else "X", matching
