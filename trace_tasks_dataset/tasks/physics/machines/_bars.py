"""What a solution says of each bar of a mobile."""

from collections.abc import Iterator, Sequence

from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.programs import at
from trace_tasks_dataset.scenes.machines import Mobile


def upwards(mobile: Mobile, ends: Sequence[int]) -> Iterator[str]:
    """Each of these ends is known, and gives the other end of its bar."""
    for end in ends:
        other, (bar, offset, *_) = mobile.opposite(end), mobile.pieces[end]
        known, found = (mobile.totals[one] * mobile.unit.scale for one in (end, other))
        moment = _moments(mobile, bar, f"{known} \u00d7 {abs(offset)}", offset)
        yield (
            f"{_bar(mobile, bar)} has {known} at its {_side(offset)} end, so its {_side(-offset)} "
            f"end holds {moment} / {abs(mobile.pieces[other].offset)} = {found}."
        )
        if end != ends[-1]:
            terms = [mobile.totals[one] * mobile.unit.scale for one in mobile.hung[bar]]
            yield f"In all it weighs {summed(terms)} = {sum(terms)}."


def downwards(mobile: Mobile, ends: Sequence[int]) -> Iterator[str]:
    """Each of these ends is found from its bar's total, by moments about the other end."""
    for end in ends:
        (bar, offset, *_), scale = mobile.pieces[end], mobile.unit.scale
        far, total = mobile.pieces[mobile.opposite(end)].offset, mobile.totals[bar] * scale
        _, place, _, extra = mobile.extra(bar)
        less = f" - {extra * scale} \u00d7 {abs(place - far)}" * bool(extra)
        yield (
            f"{_bar(mobile, bar)} weighs {total} in all, so by moments about its {_side(far)} end, "
            f"its {_side(offset)} end holds ({total} \u00d7 {abs(far)}{less}) / "
            f"{abs(offset - far)} = {mobile.totals[end] * scale}."
        )


def _moments(mobile: Mobile, bar: int, first: str, side: int) -> str:
    _, offset, _, extra = mobile.extra(bar)
    more = f" {'+' if offset * side > 0 else '-'} {extra * mobile.unit.scale} \u00d7 {abs(offset)}"
    return f"({first}{more * bool(extra)})"


def _bar(mobile: Mobile, bar: int) -> str:
    left, *_, right = (abs(mobile.pieces[one].offset) for one in mobile.hung[bar])
    _, offset, _, extra = mobile.extra(bar)
    place = f"a distance of {abs(offset)} to the {_side(offset)}"
    also = f", which also carries {extra * mobile.unit.scale} at {place},"
    return f"The bar{at(f'piece_{bar}')} with arms {left} and {right}{also * bool(extra)}"


def _side(offset: int) -> str:
    return "left" if offset < 0 else "right"
