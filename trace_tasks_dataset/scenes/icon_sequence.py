"""Icons in a fixed order, as on a path or a strip: their ids, and their smallest edits."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..core.rng import Rng
from ..core.types import Fields

Shapes = tuple[str, ...]


def icon_id(place: int) -> str:
    return f"icon_{place}"


def places_of(shape: str, shapes: Sequence[str]) -> list[int]:
    return [place for place, other in enumerate(shapes) if other == shape]


def shape_edits(rng: Rng, shapes: Shapes) -> Iterator[tuple[Shapes, str, Fields]]:
    """One icon changes its shape; failing that, two neighbours trade shapes.

    No edit brings in a new shape, so none can bring in a look-alike.
    """
    present = list(dict.fromkeys(shapes))
    changes = [(place, new) for place, old in enumerate(shapes) for new in present if new != old]
    for place, new in rng.shuffled(changes):
        details = {"icon": icon_id(place), "from": shapes[place], "to": new}
        yield (*shapes[:place], new, *shapes[place + 1 :]), "change_shape", details
    for place in rng.shuffled(range(len(shapes) - 1)):
        if shapes[place] != shapes[place + 1]:
            yield shape_swap(shapes, place)


def shape_swap(shapes: Shapes, place: int) -> tuple[Shapes, str, Fields]:
    """The icon at this place and the next trade shapes."""
    swapped = (*shapes[:place], shapes[place + 1], shapes[place], *shapes[place + 2 :])
    return swapped, "swap_shapes", {"icons": [icon_id(place), icon_id(place + 1)]}


def shape_tallies(shapes: Shapes) -> dict[str, int]:
    counts = Counter(shapes).values()
    return {
        "icons": len(shapes),
        "shapes": len(counts),
        "commonest": max(counts),
        "rarest": min(counts),
    }
