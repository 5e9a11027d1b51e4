"""Readers of the questions about application windows."""

from .text import NAME, Reading

_ORDERS = {
    "(?:largest|longest|greatest) (?:size|duration|weight|distance)": "most",
    "(?:smallest|shortest|lowest) (?:size|duration|weight|distance)": "least",
    "latest date": "latest",
    "earliest date": "earliest",
}
_MATCHES = {"is": "is", "is not": "not", "is the same as that of": "same"}


def pages_window_row_button(words, scene):
    question, rows = words.question, [row["cells"] for row in scene.of_kind("row")]
    heading, test, key = question.one(rf"whose (\w+) ({'|'.join(_MATCHES)}) {NAME}")
    if _MATCHES[test] == "same":
        assert heading.title() == list(rows[0])[1]
    else:
        assert key in [cells.get(heading.title()) for cells in rows]
    actions = "|".join({button["action"] for button in scene.of_kind("button")})
    action = question.one(f"({actions}) (?:the one|it|a single entry)")
    words.rule.says("the number on the yellow tag that is attached to the button")
    words.marks.says("that button, without its tag")
    rank, order = 1 + question.has("with the second"), question.means(_ORDERS)
    return Reading(
        {"key": key, "match": _MATCHES[test], "order": order, "rank": rank, "action": action}
    )


def pages_window_active_switches(words, scene):
    words.question.says("toggled|toggles|click|flip|invert|taps", "in effect")
    words.question.idioms("after(?= .* is toggled)")
    words.rule.says(
        "on when its knob is on the right",
        "in effect if it is on and so is every switch that it is nested under",
        "a click moves no other switch",
    )
    words.marks.says(r"each switch \(not its label\) that is in effect after the click")
    return Reading({"clicked": words.question.one(NAME)})


def pages_window_slider_value(words, scene):
    words.question.says("set to|value|setting|figure selected")
    words.rule.says("ticks are evenly spaced", "each knob is exactly on one", "without its unit")
    words.marks.says("the knob of")
    return Reading({"label": words.both(lambda text: text.one(NAME))})


def pages_window_changed_control(words, scene):
    words.question.says(
        "changed?|a different value|altered between|differs|modified between|mismatch"
    )
    words.question.idioms("to the other")
    words.rule.says("only a setting that both shots show", "its place in the list does not matter")
    words.marks.says('the label of that setting in the "After" shot')
    return Reading()


def pages_window_invalid_field(words, scene):
    words.question.says("breaks|invalid|rejected|violates|filled in wrongly|non-compliant|error")

    words.rule.says(
        "the rule printed beneath it", "a range includes its limits", "the field's label"
    )
    words.marks.says("the input box of that field, without its label or its rule")
    return Reading()
