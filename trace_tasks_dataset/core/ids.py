"""A row's id, which says how to make the row again."""

import re
from typing import NamedTuple

from .frames import PATCH
from .types import LOOKS, SPLITS, VARIED

FIRST_VERSION = "1"

_ID = re.compile(
    rf"""(?P<task>\w+)(?:-v(?P<version>.+))?-(?P<split>{"|".join(SPLITS)})
    -s(?P<seed>-?[0-9]{{1,19}})-l(?P<level>[1-5])(?:-(?P<variant>[0-9a-f]{{10}}))?
    (?:-(?P<look>{"|".join(LOOKS)}))?
    (?:-px(?P<max_pixels>[0-9]{{1,19}})(?:p(?P<patch>[0-9]{{1,19}}))?)?-(?P<index>[0-9]{{1,19}})""",
    re.VERBOSE,
)


class Series(NamedTuple):
    """All of an id but the row's number."""

    task: str
    version: str
    split: str
    seed: int
    level: int
    variant: str
    """A hash of the pinned query, the params and twins, or "" if there are none."""
    max_pixels: int | None
    patch: int
    look: str = VARIED

    def __str__(self) -> str:
        version = f"-v{self.version}" * (self.version != FIRST_VERSION)
        variant = f"-{self.variant}" * bool(self.variant)
        size = f"-px{self.max_pixels}" * bool(self.max_pixels) + f"p{self.patch}" * (
            self.patch != PATCH
        )
        look = f"-{self.look}" * (self.look != VARIED)
        return f"{self.task}{version}-{self.split}-s{self.seed}-l{self.level}{variant}{look}{size}"


def parse_id(row_id: str) -> tuple[Series, int] | None:
    """The series and the row's number in it, or None if this is no id of ours."""
    found = _ID.fullmatch(row_id)
    if not found:
        return None
    series = Series(
        task=found["task"],
        version=found["version"] or FIRST_VERSION,
        split=found["split"],
        seed=int(found["seed"]),
        level=int(found["level"]),
        variant=found["variant"] or "",
        max_pixels=int(found["max_pixels"] or 0) or None,
        patch=int(found["patch"] or PATCH),
        look=found["look"] or VARIED,
    )
    index = int(found["index"])
    return (series, index) if f"{series}-{index}" == row_id else None
