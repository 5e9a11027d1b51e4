"""Readers of the questions about instruments."""

from tests.oracles import instruments as oracle

from .text import Reading, agreed

INSTRUMENT = r'(?:instrument ([P-U])|the "(\w+)" instrument)'
_UNIT = r"in (°?[A-Za-z/]+)(?=[?.,])"
_INDICATOR = "the tip of the pointer, or the middle of the liquid's surface, "
_ITEM = "the (pencil|crayon|nail|screw|match|key|ribbon|candle|brush|straw)"
_EXACT = "without rounding"


def _conventions(words, scene):
    instruments = scene.of_kind("instrument")
    glass = any(one["form"] in ("cylinder", "beaker", "burette") for one in instruments)
    assert words.rule.has("read a liquid at the lowest part of its surface") == glass
    assert words.rule.has("apply any multiplier") == any(i["multiplier"] > 1 for i in instruments)


def physics_instrument_reading(words, scene):
    _conventions(words, scene)
    words.rule.says("falls on a tick", _EXACT)
    label = agreed(
        [words.question.one(INSTRUMENT), words.marks.one(f"{_INDICATOR}of {INSTRUMENT}")]
    )
    assert words.question.one(_UNIT) == oracle.parts_of(scene, label)[0]["unit"]
    return Reading({"instrument": label})


def physics_reading_change(words, scene):
    _conventions(words, scene)
    words.rule.says("each reading falls on a tick")
    unit, worths = oracle.units_of(scene)
    assert words.question.one(_UNIT) == unit
    rates = [(large, str(worth), unit) for large, worth in worths.items() if worth > 1]
    assert words.rule.all(r"take 1 (\w+) as (\d+) (\w+)") == rates
    start = words.question.one(
        "(?:change from|subtract the reading of|minus the reading of|one measurement with"
        f"|step from the value on|report takes) {INSTRUMENT}"
    )
    end = words.question.one(
        "(?:to|from that of|what is the reading of|a new one with|to the value on|list for) "
        + INSTRUMENT
    )
    assert words.rule.one(f"negative if {INSTRUMENT} reads lower") == end
    assert words.marks.one(f"{_INDICATOR}on both {INSTRUMENT} and {INSTRUMENT}") == (start, end)
    return Reading({"start": start, "end": end})


def physics_unsafe_gauges(words, scene):
    _conventions(words, scene)
    words.rule.says("safe range is printed under it, and no reading is on a limit")
    words.question.says("how many|count|number of")
    senses = {"outside|unsafe|violate|out of tolerance": False, "inside": True}
    inside, marked = words.both(lambda text: text.means(senses)), []
    for instrument in scene.of_kind("instrument"):
        low, high = oracle.limits(instrument)
        if (low < oracle.reading(scene, instrument["label"]) < high) == inside:
            marked.append(oracle.parts_of(scene, instrument["label"])[1])
    return Reading(marked=marked, answer=len(marked))


def physics_meter_range(words, scene):
    words.rule.says("the knob points at the value of a full-scale deflection", _EXACT)
    words.marks.says("the tip of the needle, and the tip of the knob's arrow")
    answer, marked = oracle.physics_meter_range(scene, {"unit": words.question.one(_UNIT)}, None)
    return Reading(marked=marked, answer=answer)


def physics_ruler_length(words, scene):
    words.rule.says("dashed lines lead from its two ends to ticks", _EXACT)
    words.question.says("how long|length|size")
    assert words.question.one(_UNIT) == scene.of_kind("ruler")[0]["unit"]
    return Reading({"item": words.both(lambda text: text.one(_ITEM))})


def physics_dial_row(words, scene):
    words.question.says(f"(?:in|how many|number of) {scene.relations['unit']}")
    words.rule.says(
        "the digit that its pointer has reached or passed",
        "the rightmost pointer is on a digit",
        "any pointer to its left that seems to be on a digit",
        "has reached it only if the dial to its right has just reached or passed 0",
        "if not, take the digit before",
    )
    words.marks.says("the tip of each dial's pointer")
    total = sum(worth * int(place) for worth, place in oracle.positions(scene).items())
    return Reading(marked=scene.of_kind("indicator"), answer=total)
