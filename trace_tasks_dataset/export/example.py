"""The row that an export's card shows, and its picture with the annotation drawn on."""

import json
from dataclasses import dataclass
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from .manifest import Config
from .reading import Row, read_shard

PICTURE = "trace-tasks-example.png"
"""Outside `data/`, with no split's name in it, so that no pattern of datasets takes it for data."""
_ROWS_LOOKED_AT = 20
_MARK = "#ff00c8"


@dataclass(frozen=True)
class Example:
    config: str
    row: Row
    png: bytes


def example_of(folder: Path, config: Config) -> Example | None:
    """An early row that has marks. None if its shard is damaged, which is for `verify` to say."""
    try:
        slot = next(slot for split in config.splits for slot in config.slots(split))
        rows = list(islice(read_shard(folder, slot), _ROWS_LOOKED_AT))
        row = next(filter(_marks, rows), rows[0])
        return Example(config.name, row, _marked(row))
    except (StopIteration, OSError, ValueError, LookupError, TypeError, SyntaxError):
        return None


def _marks(row: Row) -> list[Any]:
    value = row["annotation"]
    value = json.loads(value) if isinstance(value, str) else value
    return [value] if value and not isinstance(value[0], list) else list(value)


def _marked(row: Row) -> bytes:
    with Image.open(BytesIO(row["image"]["bytes"])) as stored:
        picture = stored.convert("RGB")
    pen = ImageDraw.Draw(picture)
    for mark in _marks(row):
        # Each mark has a white edge, so that it shows on any background.
        for colour, edge in (("white", 1), (_MARK, 0)):
            outline, reach = (pen.rectangle, 4) if len(mark) == 4 else (pen.ellipse, 17)
            (x0, y0), (x1, y1), reach = mark[:2], mark[-2:], reach + edge
            box = (x0 - reach, y0 - reach, x1 + reach, y1 + reach)
            outline(box, outline=colour, width=3 + 2 * edge)
    png = BytesIO()
    picture.save(png, "PNG")
    return png.getvalue()
