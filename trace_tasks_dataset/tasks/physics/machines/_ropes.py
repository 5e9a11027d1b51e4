"""What a solution says of ropes."""

from collections.abc import Iterator

from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.programs import at
from trace_tasks_dataset.scenes.machines import Hoist


def tensions(hoist: Hoist, asked: int) -> Iterator[str]:
    """A sentence on each rope whose tension is needed for this load."""
    needed, scale = set(hoist.strands[asked]), hoist.unit.scale
    for rope, (load, _) in reversed(hoist.tensions.items()):
        if rope in needed:
            needed.update(hoist.strands[load])
    for rope, (load, tension) in hoist.tensions.items():
        if rope not in needed:
            continue
        held, amount = hoist.strands[load], int(hoist.loads[load])
        terms = [str(amount * scale), *(f"+ {term}" for term in _pulleys(hoist, load))]
        terms += [f"- {_pull(hoist, load, other)}" for other in held if other != rope]
        rest = f"({' '.join(terms)})" if len(terms) > 1 else terms[0]
        which = f" of {_called(hoist, rope)}" * (len(held) > 1)
        yield (
            f"The {hoist.unit.label(amount)} load{at(f'load_{load}')} hangs on "
            f"{_strands(hoist, load)}, so each strand{which} holds {rest} / {held[rope]} = "
            f"{tension * scale}."
        )


def ropes_of(hoist: Hoist, load: int) -> str:
    return f"That load hangs on {_strands(hoist, load)}."


def _strands(hoist: Hoist, load: int) -> str:
    held = hoist.strands[load]
    return listing(f"{held[one]} strand(s) of {_called(hoist, one)}" for one in held)


def holding(hoist: Hoist, load: int) -> str:
    """The sum that gives a load."""
    pulls = " + ".join(_pull(hoist, load, rope) for rope in hoist.strands[load])
    return " - ".join([pulls, *_pulleys(hoist, load)])


def _pull(hoist: Hoist, load: int, rope: int) -> str:
    return f"{hoist.strands[load][rope]} \u00d7 {hoist.tensions[rope][1] * hoist.unit.scale}"


def _pulleys(hoist: Hoist, load: int) -> list[str]:
    count, each = hoist.pulleys(load), hoist.pulley * hoist.unit.scale
    return [f"{count} pulley(s) \u00d7 {each}"] * bool(count and each)


def _called(hoist: Hoist, rope: int) -> str:
    names = {1: ("",), 2: ("left ", "right "), 3: ("left ", "middle ", "right ")}
    return f"the {names[len(hoist.tensions)][rope]}rope"
