"""Turn an annotation, as a model wrote it, into points or boxes."""

from collections.abc import Sequence
from typing import Any

from .loose_json import Cut, list_in

Mark = Sequence[float]

_LIMIT = 1e9
"""No coordinate in any frame is this large, and below it the arithmetic cannot overflow."""

_HOLDERS = {
    2: ("point_2d", "point", "center", "centre", "position", "coordinates", "points", "value"),
    4: ("bbox_2d", "box_2d", "bbox", "box", "bounding_box", "coordinates", "boxes", "value"),
}
_AXES: dict[int, list[tuple[str, ...]]] = {
    2: [("x", "y")],
    4: [
        ("x0", "y0", "x1", "y1"),
        ("x1", "y1", "x2", "y2"),
        ("xmin", "ymin", "xmax", "ymax"),
        ("x_min", "y_min", "x_max", "y_max"),
        ("left", "top", "right", "bottom"),
    ],
}


def read_marks(annotation: Any, annotation_type: str, y_first: bool) -> list[Mark | None] | None:
    """Each item as x-first coordinates, or None where it is invalid. None if there is no list."""
    size = 2 if annotation_type == "point_set" else 4
    if isinstance(annotation, dict):
        held = _held(annotation, size)
        annotation = [annotation] if held is None else held
    if isinstance(annotation, str) and annotation.strip():
        items = list_in(annotation)
        annotation = items[0] if len(items) == 1 else items
    if not isinstance(annotation, list):
        return None
    return [_mark(item, size, y_first) for item in _items(annotation, annotation_type, size)]


def _items(annotation: list[Any], annotation_type: str, size: int) -> Any:
    """The list with one item a mark, if it came with a level of brackets too few or too many."""
    is_flat = annotation and all(_is_number(item) for item in annotation)
    if is_flat or (annotation_type == "bbox" and _is_two_corners(annotation)):
        return [annotation]
    if len(annotation) == 1 and _is_list_of_marks(annotation[0], size):
        return annotation[0]
    return annotation


def _held(item: dict[str, Any], size: int) -> Any:
    return next((item[key] for key in (*_HOLDERS[size], *_HOLDERS[4]) if key in item), None)


def _is_number(item: object) -> bool:
    return isinstance(item, str) and "," not in item


def _is_list_of_marks(item: Any, size: int) -> bool:
    return (
        isinstance(item, list)
        and len(item) > 0
        and all(isinstance(mark, list) and len(mark) == size for mark in item)
    )


def _is_two_corners(item: list[Any]) -> bool:
    return len(item) == 2 and _is_list_of_marks(item, 2)


def _mark(item: Any, size: int, y_first: bool) -> Mark | None:
    if isinstance(item, dict):
        named = (*_AXES[size], *_AXES[4])
        axes = next((axes for axes in named if all(key in item for key in axes)), None)
        if axes:
            # Named coordinates say their own order.
            return _mark([item[key] for key in axes], size, y_first=False)
        item = _held(item, size)
    if isinstance(item, str):
        item = item.strip("[]() ").split(",")
    if not isinstance(item, list):
        return None
    if size == 4 and _is_two_corners(item):
        item = item[0] + item[1]
    if len(item) not in (size, 4) or isinstance(item[-1], Cut):
        return None
    try:
        mark = list(map(float, item))
    except (TypeError, ValueError):
        return None
    # Written this way round, the test refuses NaN too.
    if not sum(map(abs, mark)) < _LIMIT:
        return None
    if y_first:
        mark[::2], mark[1::2] = mark[1::2], mark[::2]
    if len(mark) == 2:
        return mark
    (x0, x1), (y0, y1) = sorted(mark[::2]), sorted(mark[1::2])
    if size == 2:  # A box where a point was asked for points at its centre.
        return [(x0 + x1) / 2, (y0 + y1) / 2]
    return [x0, y0, x1, y1] if x0 < x1 and y0 < y1 else None
