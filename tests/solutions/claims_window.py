"""What solutions say of application windows."""

from fractions import Fraction

from tests.oracles.window import fitting_rows, keeps_its_rule, shots, value_at

from .reading import AT, claim

WINDOW = "window"
NUMBER = r"(-?\d+(?:\.\d+)?)"


def _is_on(told, label):
    return told.the("switch", label=label)["on"] != (label == told.params["clicked"])


@claim(WINDOW, rf'"([^"]+)" \((\d+ [a-zA-Z]+|[\d-]+)\){AT}')
def row(told, name, shown, mark):
    if not told.of_kind("row"):
        return True  # A dialog's entry or rule, which `judged` checks.
    fitting = fitting_rows(told, told.params["key"], told.params["match"])
    (one,) = (one for one in fitting if one["cells"]["Name"] == name)
    return shown in one["cells"].values() and told.points(mark, id=one["id"])


@claim(WINDOW, r'The row of "([^"]+)" has "([^"]+)"')
def named_row(told, name, value):
    return any(list(one["cells"].values())[:2] == [name, value] for one in told.of_kind("row"))


@claim(WINDOW, r"icon means (\w+)\. It is at @(\d+)")
def button(told, action, mark):
    return told.points(mark, action=action, tag=told.row["answer"])


@claim(WINDOW, r'"([^"]+)" at @(\d+)')
def labelled(told, label, mark):
    return told.points(mark, label=label)


@claim(WINDOW, r'That turns "([^"]+)"(?: at @\d+)? (on|off)')
def clicked(told, label, state):
    return _is_on(told, label) == (state == "on")


@claim(WINDOW, r'"([^"]+)" is under "([^"]+)", which is off')
def blocked(told, label, other):
    parent = told.the("switch", label=label)["under"]
    is_under = other in (parent, told.the("switch", label=parent)["under"])
    return is_under and _is_on(told, label) and not _is_on(told, other)


@claim(WINDOW, r"Its knob is at @(\d+)")
def knob(told, mark):
    return told.points(mark, label=told.params["label"])


@claim(WINDOW, rf"From {NUMBER} to {NUMBER} there are (\d+) steps, so each is {NUMBER}")
def step(told, low, high, steps, each):
    slider = told.the("slider", label=told.params["label"])
    ticks = {text: tick for tick, text in slider["labels"]}
    is_worth = value_at(slider, 1) - value_at(slider, 0) == Fraction(each)
    return is_worth and ticks[high] - ticks[low] == int(steps)


@claim(WINDOW, rf"It is (\d+) steps? to the (left|right) of {NUMBER}")
def offset(told, steps, side, label):
    slider = told.the("slider", label=told.params["label"])
    return [slider["knob"] + int(steps) * (1 if side == "left" else -1), label] in slider["labels"]


@claim(WINDOW, r'"([^"]+)" (?:is still|goes from (?:notch )?(\w+) to) (?:notch )?(\w+)')
def compared(told, label, old, new):
    return [shot[label]["state"] for shot in shots(told)] == [old or new, new]


@claim(
    WINDOW,
    r'"([^"]+)" holds "([^"]+)"(?: \((\d+) characters\))?, which (\w+) "([^"]+)"(?: \((.*?)\))?',
)
def judged(told, label, entry, length, verdict, hint, other):
    field = told.the("input", label=label, entry=entry, hint=hint)
    is_quoted = not other or told.the("input", label=hint.partition(" than ")[2])["entry"] == other
    is_judged = keeps_its_rule(told, field) == (verdict == "meets")
    return is_quoted and is_judged and length in (None, str(len(entry)))
