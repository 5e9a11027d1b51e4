"""The flags that say how a model writes coordinates."""

import argparse
import re

from ..core.errors import OptionError
from ..core.frames import NAMED_FRAMES, Frame, scale_to_pixels

FRAME_OPTIONS = ("frame", "y_first")


def add_frame_flags(parser: argparse.ArgumentParser) -> None:
    """--frame and --y-first, which also take the frames that only a model can have."""
    parser.add_argument(
        "--frame",
        type=_frame,
        help=f"how the model writes coordinates: {', '.join(NAMED_FRAMES)}, "
        "qwen:MAX_PIXELS[:PATCH] or WIDTHxHEIGHT (default: as the row's prompt asks)",
    )
    parser.add_argument(
        "--y-first", action=argparse.BooleanOptionalAction, help="the model writes y before x"
    )


def _frame(text: str) -> Frame:
    if size := re.fullmatch(r"\(?([1-9]\d{0,5}) ?[x,] ?([1-9]\d{0,5})\)?", text, re.IGNORECASE):
        return int(size[1]), int(size[2])
    try:
        scale_to_pixels(text, 1000, 1000)
    except OptionError as error:
        raise argparse.ArgumentTypeError(
            str(error).replace("(width, height)", "WIDTHxHEIGHT")
        ) from None
    return text
