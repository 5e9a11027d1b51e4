"""Readers of the questions about electric circuits."""

from .text import Reading

_LAMP = r"([LH]\d+)"


def _conventions(words, scene):
    words.rule.says("a switch with a lifted blade is open", "closed switches have no resistance")
    if scene.of_kind("lamp"):
        words.rule.says("a lamp is lit whenever any current flows through it")
    if scene.of_kind("diode"):
        words.rule.says(
            r"current leaves the battery at its \+ terminal",
            "a wire for current that flows the way its triangle points, and blocks the reverse",
        )


def physics_lit_lamps(words, scene):
    _conventions(words, scene)
    words.question.says(
        "lamps (?:are lit|light|glow|should come on|that carry a current|that shine)"
        "|illuminated lamps"
    )
    words.marks.says("the round symbol of each lamp that is lit")
    return Reading()


def physics_lamps_going_out(words, scene):
    _conventions(words, scene)
    words.question.idioms("along with it")
    words.question.says(
        "breaks|burns out|is unscrewed|snapped|blows|fails",
        "other lamps (?:(?:would )?go out|go from lit to dark|that stop glowing|are extinguished"
        "|that lose their light)",
    )
    words.rule.says("missing lamp is a gap", "lamps that are dark already do not count")
    words.marks.says("the round symbol of each other lamp that goes out")
    return Reading({"lamp": words.question.one(_LAMP)})


def physics_lighting_switch(words, scene):
    _conventions(words, scene)
    words.question.says(r"[Ff]lip\w*", "light|glow|sends a current|come on|shines|begins to shine")
    words.rule.says(
        "the switches are lettered", "close it if it is open, and to open it if it is closed"
    )
    words.marks.says("that switch, midway from contact to contact")
    return Reading({"lamp": words.question.one(_LAMP)})


def physics_ammeter_reading(words, scene):
    _conventions(words, scene)
    words.question.says("amperes")
    words.rule.says("the battery, wires, ammeters and closed switches have no resistance")
    words.marks.says("each resistor of the circuit that carries any current")
    return Reading({"meter": words.question.one(r"(A\d)")})


def physics_point_voltage(words, scene):
    _conventions(words, scene)
    words.question.idioms("voltmeter is connected")
    words.question.says("volts")
    words.rule.says("as a positive number", "the battery, wires")
    first, second = words.question.one("between (?:points |terminals )?([A-Z]) and ([A-Z])")
    words.marks.says(f"the ring that marks {first}, and the one that marks {second}")
    return Reading({"first": first, "second": second})
