"""What each stretch of cable joins, for the trace and the scene's text. It follows no cable."""

from ...models.tangle import Tangle

ARMS = "abcd"
"""Those of a crossing, clockwise from the one by which the upper strand comes in."""


def wiring(tangle: Tangle) -> dict[str, str]:
    """From each tag, such as "B", and each arm, such as "x7c", to the stretch's other end."""
    arms = {}
    for number, crossing in enumerate(tangle.crossings, start=1):
        lower = "bd" if tangle.leaves_rightward(crossing) else "db"
        arms[crossing.own] = [f"x{number}{arm}" for arm in "ac"]
        arms[crossing.other] = [f"x{number}{arm}" for arm in lower]
    leads = {}
    for cable, passings in enumerate(tangle.passings):
        passed = (arm for passing in passings for arm in arms[passing.own])
        stops = [tangle.labels[cable], *passed, str(tangle.end_of(cable))]
        for start, end in zip(stops[::2], stops[1::2], strict=True):
            leads[start], leads[end] = end, start
    return leads
