"""The ways to word and lay out the same steps, which every task gets without asking."""

from collections.abc import Sequence

from ..core.rng import Rng

_SYNONYMS = {
    "Find": ("Find", "Locate", "Identify"),
    "Keep": ("Keep", "Keep only", "Pick out", "Select"),
    "Look at": ("Look at", "Go over", "Examine", "Consider"),
    "Follow": ("Follow", "Trace"),
    "Work out": ("Work out", "Determine", "Compute"),
    "Leave out": ("Leave out", "Drop", "Set aside"),
    "Split": ("Split", "Divide"),
    "Suppose": ("Suppose", "Imagine"),
}
_VERBS = (
    "Add Check Compare Count Cut Flip Go Join Measure Note Order Pass Rank Read Reflect Remove See "
    "Sort Spread Start Stop Subtract Take Trace Try Turn Walk"
)
_ORDERS = {verb: (verb,) for verb in _VERBS.split()} | _SYNONYMS
"""The words with which a step's sentence gives an order. Any other sentence stays as it is."""

# What stands before the first order, and before later ones.
_PERSONS = (
    (("",), ("",)),
    (("First, ", "To begin, "), ("Next, ", "Then ", "Now ")),
    (("I ", "First I ", "I'll "), ("Then I ", "Next I ", "Now I ")),
    (("We ", "First we ", "Let's "), ("Then we ", "Next we ", "Now let's ")),
)
# What stands before a step, between steps, and before each of a step's many sentences.
_LAYOUTS = (
    ("", " ", " "),
    ("", "\n", " "),
    ("", "\n\n", "\n"),
    ("{}. ", "\n", "\n   - "),
    ("Step {}: ", "\n", "\n- "),
)
_FEW_SENTENCES = 3
_LONGEST_PARAGRAPH = 8


class Voice:
    """The person and the layout of one solution."""

    def __init__(self, rng: Rng) -> None:
        self.rng, self.person, self.layout = rng, rng.choice(_PERSONS), rng.choice(_LAYOUTS)

    def laid_out(self, steps: Sequence[Sequence[str]]) -> str:
        """Each step is its own sentence, and those that follow it."""
        label, between, within = self.layout
        if between == " " and sum(map(len, steps)) > _LONGEST_PARAGRAPH:
            between = "\n\n"
        lines, lead = [], None
        for number, (say, *rest) in enumerate(steps, start=1):
            leads = self.person[number > 1]
            lead = self.rng.choice([other for other in leads if other != lead] or leads)
            joint = within if len(rest) >= _FEW_SENTENCES else " "
            lines.append(label.format(number) + joint.join([self._said(say, lead), *rest]))
        return between.join(lines)

    def _said(self, say: str, lead: str) -> str:
        verb = next((verb for verb in _ORDERS if say.startswith(f"{verb} ")), None)
        if verb is None:
            return say
        order = self.rng.choice(_ORDERS[verb]) + say.removeprefix(verb)
        return lead + order[0].lower() + order[1:] if lead else order
