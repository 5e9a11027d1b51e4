"""Icons in and around a region, in shapes of which none stands out."""

from collections.abc import Mapping, Sequence

from ...core.errors import Rejected
from ...core.rng import Rng
from ...core.types import Pixel
from ...draw.icons import pick_shapes
from .ground import Ground
from .pieces import Icon
from .regions import Region

_RIVALS = 3
_SHARING_TRIES = 100
_KEEP_TIE = 0.2
_IN_BAYS = 3, 7
_TARGET_IN_BAY = 0.5


def scatter_around(
    rng: Rng,
    size: Pixel,
    region: Region,
    counts: Mapping[str, int],
    enclosed: int,
    usual: Sequence[int],
) -> tuple[tuple[Icon, ...], str]:
    """Icons with the totals in `counts`, and the shape of which `enclosed` are inside.

    Every other shape has one of the `usual` totals.
    """
    target, *rivals = pick_shapes(rng, 1 + _RIVALS)
    within, without = [target] * enclosed, [target] * (counts["target_count"] - enclosed)
    totals = [rng.choice(usual) for _ in rivals]
    insides = _share_out(rng, counts["inside_count"] - enclosed, totals, unlike=enclosed)
    for shape, total, inside in zip(rivals, totals, insides, strict=True):
        within += [shape] * inside
        without += [shape] * (total - inside)
    ground = Ground(size)
    spots = [ground.place(rng, region.holds) for _ in within]
    bays = ground.place_up_to(rng, rng.between(*_IN_BAYS), region.embays)
    spots += bays + [ground.place(rng, region.shuts_out) for _ in without[len(bays) :]]
    # Often a target takes the first spot in a bay, so that the region's extent misleads. Always
    # would give the target away.
    first = int(rng.chance(_TARGET_IN_BAY))
    shapes = rng.shuffled(within) + without[:first] + rng.shuffled(without[first:])
    return tuple(sorted(map(Icon, spots, shapes))), target


def _share_out(rng: Rng, count: int, totals: Sequence[int], unlike: int) -> list[int]:
    """Split the count into parts that are under their totals, and seldom equal to `unlike`."""
    for _ in range(_SHARING_TRIES):
        parts = rng.partition(count, len(totals))
        fits = all(part < total for part, total in zip(parts, totals, strict=True))
        if fits and (unlike not in parts or rng.chance(_KEEP_TIE)):
            return parts
    raise Rejected("the other shapes cannot fill the region")
