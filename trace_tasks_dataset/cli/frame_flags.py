"""The flags that say how a model writes coordinates."""

import argparse
import re

from ..core.errors import unknown
from ..scoring.frames import NAMED_FRAMES, Frame


def add_frame_flags(parser: argparse.ArgumentParser) -> None:
    """--frame and --y-first, which become `score`'s `frame` and `y_first`."""
    parser.add_argument(
        "--frame",
        type=_frame,
        default="pixels",
        help="how the model wrote coordinates: pixels (default), unit, thousand, or the "
        "WIDTHxHEIGHT to which its images were resized",
    )
    parser.add_argument("--y-first", action="store_true", help="the model wrote y before x")


def _frame(text: str) -> Frame:
    if size := re.fullmatch(r"\(?([1-9]\d{0,5}) ?[x,] ?([1-9]\d{0,5})\)?", text, re.IGNORECASE):
        return int(size[1]), int(size[2])
    if text not in NAMED_FRAMES:
        choices = (*NAMED_FRAMES, "WIDTHxHEIGHT")
        raise argparse.ArgumentTypeError(str(unknown("frame", text, choices)))
    return text
