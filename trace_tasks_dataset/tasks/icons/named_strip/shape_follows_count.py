"""Count the times that one named shape directly follows another in a row of icons.

The row is read from left to right, and order matters. Both shapes are common enough for any
answer, and one other fills the row. The number of pairs in the opposite order is drawn apart
from the answer and is often high, so that the named pair is not usually the commonest.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from trace_tasks_dataset.core.errors import Rejected
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Notes, Solution
from trace_tasks_dataset.draw.icons import article, pick_shapes
from trace_tasks_dataset.scenes.named_strip import Strip, icon_id, runs_of
from trace_tasks_dataset.tasks.base import Plan, Query, Task, View

LEFT, RIGHT = '"{left_shape}" icon', '"{right_shape}" icon'
ONE_LEFT = f"{{article}} {LEFT}"
PHRASINGS = (
    f"Reading the row from left to right, how many {RIGHT}s come directly after {ONE_LEFT}?",
    f"How many {RIGHT}s are immediately to the right of {ONE_LEFT}?",
    f"Count the {RIGHT}s whose left-hand neighbour is {ONE_LEFT}.",
    f"Going from left to right, how many of the {RIGHT}s directly follow {ONE_LEFT}?",
    f"How many {RIGHT}s have {ONE_LEFT} in the cell just before them?",
)
COUNTS = by_level((4,), (4, 5), (5, 6), (6, 7, 8), (7, 8, 9))
SWAPS_PER_CELL = 8


def followers(shapes: Sequence[str], left: str, right: str) -> list[int]:
    return [place for place, pair in enumerate(pairwise(shapes), 1) if pair == (left, right)]


def sample(rng: Rng, plan: Plan) -> tuple[Strip, Query]:
    """The icons are drawn first and then only swapped, so their counts say nothing."""
    left, right, decoy = pick_shapes(rng, 3)
    cells = plan["strip_length"]
    # As bytes, because counting pairs in those is many times faster.
    kinds = b"L" * plan["left_count"] + b"R" * plan["right_count"]
    row = bytearray(rng.shuffled(kinds.ljust(cells, b"-")))
    choices = span(0, min(plan["left_count"], plan["right_count"]))
    backward = rng.weighted(choices, [(1 + n) ** 2 for n in choices])

    forward = plan.number

    def miss() -> int:
        return abs(row.count(b"LR") - forward) + abs(row.count(b"RL") - backward)

    best = miss()
    for _ in range(SWAPS_PER_CELL * cells):
        if not best:
            shapes = tuple({"L": left, "R": right, "-": decoy}[kind] for kind in row.decode())
            words = {"article": article(left)}
            return Strip(shapes), plan.ask(words, left_shape=left, right_shape=right)
        a, b = rng.below(cells), rng.below(cells)
        if row[a] == row[b]:
            continue
        row[a], row[b] = row[b], row[a]
        if (tried := miss()) <= best:
            best = tried
        else:
            row[a], row[b] = row[b], row[a]
    raise Rejected("no order of these icons was found")


def solve(strip: Strip, query: Query) -> Solution:
    places = followers(strip.shapes, query["left_shape"], query["right_shape"])
    pairs = [[place - 1, place] for place in places]
    return Solution(len(places), list(map(icon_id, places)), {"matching_pairs": pairs})


def named_counts(strip: Strip, query: Query) -> dict[str, int]:
    return {
        f"{side}_count": strip.shapes.count(query[f"{side}_shape"]) for side in ("left", "right")
    }


def pairs_in_the_opposite_order(view: View[Strip]) -> int:
    return len(followers(view.scene.shapes, view.query["right_shape"], view.query["left_shape"]))


def pairs_in_either_order(view: View[Strip]) -> int:
    return pairs_in_the_opposite_order(view) + int(solve(view.scene, view.query).answer)


def pairs_of_the_two_commonest_icons(view: View[Strip]) -> int:
    return len(followers(view.scene.shapes, *view.scene.by_frequency()[:2]))


def most_pairs_of_any_two_shapes(view: View[Strip]) -> int:
    return max(Counter(pair for pair in pairwise(view.scene.shapes) if pair[0] != pair[1]).values())


def runs_of_the_left_shape(view: View[Strip]) -> int:
    return len(runs_of(view.query["left_shape"], view.scene.shapes))


def half_the_rarer_shape(view: View[Strip]) -> int:
    return min(named_counts(view.scene, view.query).values()) // 2


TASK = Task(
    name="icons_shape_follows",
    module=__name__,
    scene=Strip,
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(0, 7)),
    annotation_type="bbox_set",
    marks=f"the {RIGHT} of each such pair (the icon, not its cell)",
    phrasings={"single": PHRASINGS},
    rule=f"Count only pairs in neighbouring cells, with the {LEFT} on the left. "
    "Ignore colours and fills.",
    knobs={
        "strip_length": by_level((13, 14), span(14, 16), span(18, 20), (23, 24), (27, 28)),
        "left_count": COUNTS,
        "right_count": COUNTS,
    },
    sample=sample,
    solve=solve,
    notes=lambda strip, query, solution: Notes(params=named_counts(strip, query)),
    tallies=named_counts,
    shortcuts=(
        pairs_in_the_opposite_order,
        pairs_in_either_order,
        pairs_of_the_two_commonest_icons,
        most_pairs_of_any_two_shapes,
        runs_of_the_left_shape,
        half_the_rarer_shape,
    ),
)
