"""Ways to guess how many icons are closer to a reference without comparing their distances."""

from math import dist

from trace_tasks_dataset.scenes.named_field import Field, Rivals
from trace_tasks_dataset.tasks.base import Query, View

KEY = "queried_reference_label"
_RADIUS = 250


def _rivals(view: View[Field]) -> Rivals:
    return view.scene.rivals(view.query[KEY])


def _in_own_half(view: View[Field], axis: int) -> int:
    middle, own = view.scene.size[axis] / 2, _rivals(view).own
    return view.scene.count_spots(lambda spot: (spot[axis] < middle) == (own[axis] < middle))


def _nearer_along(view: View[Field], axis: int) -> int:
    return view.scene.count_spots(lambda spot: _rivals(view).wins_along(axis, spot))


def _within(view: View[Field], radius: float) -> int:
    return view.scene.count_spots(lambda spot: dist(spot, _rivals(view).own) <= radius)


def in_the_same_left_or_right_half(view: View[Field]) -> int:
    return _in_own_half(view, 0)


def in_the_same_top_or_bottom_half(view: View[Field]) -> int:
    return _in_own_half(view, 1)


def in_the_same_half_along_the_main_axis(view: View[Field]) -> int:
    return _in_own_half(view, _rivals(view).main_axis)


def nearer_by_x_alone(view: View[Field]) -> int:
    return _nearer_along(view, 0)


def nearer_by_y_alone(view: View[Field]) -> int:
    return _nearer_along(view, 1)


def nearer_by_the_main_axis_alone(view: View[Field]) -> int:
    return _nearer_along(view, _rivals(view).main_axis)


def within_a_fixed_radius(view: View[Field]) -> int:
    return _within(view, _RADIUS)


def within_half_the_distance_between_references(view: View[Field]) -> int:
    return _within(view, dist(*_rivals(view)) / 2)


def within_the_distance_between_references(view: View[Field]) -> int:
    return _within(view, dist(*_rivals(view)))


def half_of_all_targets(view: View[Field]) -> int:
    return len(view.scene.icons) // 2


def total_times_the_nearer_share_of_the_canvas(view: View[Field]) -> int:
    return round(len(view.scene.icons) * _rivals(view).share_won(view.scene.size))


def count_for_the_other_reference(view: View[Field]) -> int:
    return view.scene.count_spots(lambda spot: not _rivals(view).wins(spot))


SHORTCUTS = (
    in_the_same_left_or_right_half,
    in_the_same_top_or_bottom_half,
    in_the_same_half_along_the_main_axis,
    nearer_by_x_alone,
    nearer_by_y_alone,
    nearer_by_the_main_axis_alone,
    within_a_fixed_radius,
    within_half_the_distance_between_references,
    within_the_distance_between_references,
    half_of_all_targets,
    total_times_the_nearer_share_of_the_canvas,
    count_for_the_other_reference,
)


def tallies(field: Field, query: Query) -> dict[str, float]:
    rivals = field.rivals(query[KEY])
    return {
        "distance between references": dist(*rivals),
        "reference's distance from the middle": dist(rivals.own, [s / 2 for s in field.size]),
        "nearer share of the canvas": rivals.share_won(field.size),
    }
