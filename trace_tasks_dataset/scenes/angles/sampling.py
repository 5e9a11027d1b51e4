"""Random chains of angle facts, built outward from the angle that is asked for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from ...core.errors import Rejected, require
from ...core.rng import Rng
from .draft import Corner, Draft
from .scene import AngleFigure
from .sketch import Angle

T = TypeVar("T")

_TRIES = 24
_OUTSIDE_CHANCE = 0.3
_MIN_OUTSIDE, _MAX_OUTSIDE = 45, 145


def angle_chain(rng: Rng, x: int, triangles: int, parallels: int, decoys: int) -> AngleFigure:
    """A figure in which x takes one given angle from each triangle, and two from the last.

    Each triangle hands one of its angles on to the next: as a vertical angle, along a straight
    line, or across a pair of parallels. A decoy is a further triangle, whose given angle is no use.
    """
    chain = _Chain(rng)
    asked = chain.draft.start(x)
    near, far = chain.attempt(partial(_triangle, [asked]))
    crossings = rng.shuffled([True] * parallels + [False] * (triangles - 1 - parallels))
    given: list[Corner] = []
    for crossing in crossings:
        last = len(given) == len(crossings) - 1
        step = partial(_next_triangle, (near, far), [asked, *given], crossing, last)
        kept, (near, far) = chain.attempt(step)
        given.append(kept)
    given += [near, far]
    for _ in range(decoys):
        given.append(chain.attempt(partial(_decoy, [asked, *given])))
    # Only the vertical angle can stand in for x, whose size is fixed.
    angles = [chain.attempt(partial(_label, asked, asked.others()[:1], asked=True))]
    for corner in given:
        angles.append(chain.attempt(partial(_label, corner, corner.others())))
    return AngleFigure(*chain.draft.finish(angles))


class _Chain:
    def __init__(self, rng: Rng) -> None:
        self.draft = Draft(rng)

    def attempt(self, step: Callable[[Draft], T]) -> T:
        """Keep the first try at a random step that fits."""
        for _ in range(_TRIES):
            draft = self.draft.copy()
            try:
                result = step(draft)
            except Rejected:
                continue
            self.draft = draft
            return result
        raise Rejected("no room for the next step")


def _triangle(corners: Sequence[Corner], draft: Draft) -> tuple[Corner, Corner]:
    open_corners = [corner for corner in corners if draft.can_close(corner)]
    require(open_corners, "no corner can take a triangle")
    return draft.close_triangle(draft.rng.choice(open_corners))


def _next_triangle(
    corners: Sequence[Corner], labelled: Sequence[Corner], crossing: bool, last: bool, draft: Draft
) -> tuple[Corner, tuple[Corner, Corner]]:
    """Of a triangle's two free corners, one is kept for a label and the other leads on."""
    taken = {corner.vertex for corner in labelled}
    kept, onward = sorted(draft.rng.shuffled(corners), key=lambda corner: corner.vertex in taken)
    starts = onward.others()
    if crossing:
        vertex, first, second = onward
        like = draft.add_parallel(draft.rng.choice((onward, Corner(vertex, second, first))))
        starts = [like, *like.others()]
    near, far = _triangle(starts, draft)
    require(not last or near.vertex not in {*taken, kept.vertex}, "two labels at one point")
    return kept, (near, far)


def _decoy(labelled: Sequence[Corner], draft: Draft) -> Corner:
    taken = {corner.vertex for corner in labelled}
    corners = _triangle(draft.rng.choice(labelled).others(), draft)
    return draft.rng.choice([corner for corner in corners if corner.vertex not in taken])


def _label(corner: Corner, others: Sequence[Corner], draft: Draft, asked: bool = False) -> Angle:
    """Now and then the label goes on an angle outside the triangle, which adds a step."""
    other = draft.rng.choice(others)
    if draft.rng.chance(_OUTSIDE_CHANCE) and _MIN_OUTSIDE <= draft.degrees(other) <= _MAX_OUTSIDE:
        corner = other
    return draft.mark(corner, asked=asked)
