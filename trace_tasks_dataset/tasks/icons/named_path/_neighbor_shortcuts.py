"""Ways to guess an icon's neighbour without following the path to the right occurrence."""

from math import dist

from trace_tasks_dataset.scenes.named_path import IconPath, reading_order, stop_centers
from trace_tasks_dataset.tasks.base import View
from trace_tasks_dataset.tasks.icons.named_path._occurrences import RANKS, STEPS, occurrence


def next_option(view: View[IconPath], order: list[int], start: int) -> str | None:
    """The first letter met on leaving `start` in the queried direction, with stops in `order`."""
    onward = order[:: STEPS[view.query["direction"]]]
    labels = (view.scene.labels[place] for place in onward[onward.index(start) :])
    return next(filter(None, labels), None)


def next_option_to_the_left_or_right(view: View[IconPath]) -> str | None:
    stops = stop_centers(view.centers)
    order = sorted(range(len(stops)), key=stops.__getitem__)
    return next_option(view, order, occurrence(view.scene, view.query))


def next_option_in_reading_order(view: View[IconPath]) -> str | None:
    order = reading_order(stop_centers(view.centers))
    return next_option(view, order, occurrence(view.scene, view.query))


def reading_order_for_path_order(view: View[IconPath]) -> str | None:
    order = reading_order(stop_centers(view.centers))
    targets = [place for place in order if view.scene.shapes[place] == view.query["target_shape"]]
    return next_option(view, order, targets[RANKS[view.query["occurrence"]]])


def options_by_distance(view: View[IconPath]) -> list[str]:
    stops = stop_centers(view.centers)
    queried = stops[occurrence(view.scene, view.query)]
    options = zip(stops, view.scene.labels, strict=True)
    ranked = sorted((dist(stop, queried), label) for stop, label in options if label)
    return [label for _, label in ranked]


def nearest_option_in_pixels(view: View[IconPath]) -> str | None:
    return options_by_distance(view)[0]


def second_nearest_option_in_pixels(view: View[IconPath]) -> str | None:
    return options_by_distance(view)[1]


def third_nearest_option_in_pixels(view: View[IconPath]) -> str | None:
    return options_by_distance(view)[2]


def always_the_first_occurrence(view: View[IconPath]) -> str | None:
    order = list(range(len(view.scene.shapes)))
    return next_option(view, order, occurrence(view.scene, view.query, "first"))


def always_the_last_occurrence(view: View[IconPath]) -> str | None:
    order = list(range(len(view.scene.shapes)))
    return next_option(view, order, occurrence(view.scene, view.query, "last"))


def ignore_direction_and_occurrence(view: View[IconPath]) -> str | None:
    return view.scene.labels[occurrence(view.scene, view.query, "first") + 1]


SHORTCUTS = (
    next_option_to_the_left_or_right,
    next_option_in_reading_order,
    reading_order_for_path_order,
    nearest_option_in_pixels,
    second_nearest_option_in_pixels,
    third_nearest_option_in_pixels,
    always_the_first_occurrence,
    always_the_last_occurrence,
    ignore_direction_and_occurrence,
)
