"""Marks that a model wrote in its own family's way, outside the answer object."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from .loose_json import Found

_N = r"\d{1,6}+(?:\.\d{1,20})?"
_NUMBER = re.compile(_N)
_KEYS = frozenset(("bbox_2d", "box_2d", "point_2d", "point"))
_MOLMO = re.compile(r"<points?[ ]([^<>]*+)>")
_MOLMO_AXIS = re.compile(r'\b([xy])(\d*)="[ ]*([^"]*)"')
_MOLMO_COORDS = re.compile(r'coords="([^"]*)"')
_MARK = rf"\[[ ]?{_N}(?:,[ ]?{_N})(?:,[ ]?{_N},[ ]?{_N})?[ ]?\]"
# The special tokens around these may have been dropped, so the brackets alone must do.
_NESTED_LISTS = re.compile(rf"\[\s?{_MARK}(?>(?:,\s?{_MARK})*)\s?\]")
_CORNERS = re.compile(rf"\({_N},{_N}\)(?:,\({_N},{_N}\))?")
_EMPTY = re.compile(r"```(?:json)?\s?\[\s?\]\s?```")


def marked_up(prose: str, objects: Iterable[Found]) -> list[Any] | None:
    """The marks of the first family whose markup appears, each once. None if none does."""
    qwen_or_gemini = (found.fields for found in objects if not _KEYS.isdisjoint(found.fields))
    internvl_glm_or_deepseek = (
        _NUMBER.findall(mark) for lists in _NESTED_LISTS.findall(prose) for mark in lists.split("]")
    )
    qwen_2 = map(_NUMBER.findall, _CORNERS.findall(prose))
    for family in (qwen_or_gemini, _molmo(prose), internvl_glm_or_deepseek, qwen_2):
        if marks := {repr(mark): mark for mark in family if mark}:
            return list(marks.values())
    return [] if _EMPTY.search(prose) else None


def _molmo(prose: str) -> Iterator[dict[str, str]]:
    for attributes in _MOLMO.findall(prose):
        points: dict[str, dict[str, str]] = {}
        for axis, number, value in _MOLMO_AXIS.findall(attributes):
            points.setdefault(number, {})[axis] = value
        yield from points.values()
        for coords in _MOLMO_COORDS.findall(attributes):
            # The image's number, then an id, x and y for each point.
            numbers = coords.split()
            yield from (
                {"x": x, "y": y} for x, y in zip(numbers[2::3], numbers[3::3], strict=False)
            )
