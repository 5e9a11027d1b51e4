"""The frames in which prompts ask for coordinates, and in which models write them."""

import math
import re
from numbers import Real
from typing import Any, NamedTuple

from .errors import OptionError

Frame = str | tuple[float, float]

PIXELS = "pixels"
PATCH = 28
MIN_PIXELS = 56 * 56


class Scaled(NamedTuple):
    """A frame that runs from 0 to `extent` along both sides, written to so many `decimals`."""

    extent: int
    decimals: int


SCALED = {"thousand": Scaled(1000, 0), "hundred": Scaled(100, 1), "unit": Scaled(1, 3)}
NAMED_FRAMES = (PIXELS, *SCALED)
_QWEN = re.compile(r"qwen:(\d{1,12})(?::(\d{1,4}))?", re.ASCII)


def scale_to_pixels(frame: Frame, width: int, height: int) -> tuple[float, float]:
    """What to multiply x and y by, to go from the frame to the image's pixels."""
    across: Any
    down: Any
    try:
        across, down = _sides(frame, width, height) if isinstance(frame, str) else frame
    except OptionError as error:
        raise OptionError(f"In the frame {frame!r}, {error}") from None
    except (TypeError, ValueError):
        across = down = None
    if not (_is_size(across) and _is_size(down)):
        raise OptionError(
            f"Unknown frame {frame!r}. Valid choices: {', '.join(NAMED_FRAMES)}, "
            "qwen:MAX_PIXELS[:PATCH], or the (width, height) to which the image was resized."
        )
    return width / float(across), height / float(down)


def rounding_error(frame: Frame) -> float:
    """How far writing a true pixel in the frame can move it, in the frame's own units."""
    if isinstance(frame, str) and frame in SCALED:
        return 0.5 / 10.0 ** SCALED[frame].decimals
    return 0.0 if isinstance(frame, str) and frame == PIXELS else 0.5


def frame_name(frame: Frame) -> str:
    """The frame as the command's --frame takes it."""
    return frame if isinstance(frame, str) else f"{frame[0]:g}x{frame[1]:g}"


def qwen_frame(
    width: int,
    height: int,
    *,
    factor: int = PATCH,
    min_pixels: int = MIN_PIXELS,
    max_pixels: int = PATCH * PATCH * 16384,
) -> tuple[int, int]:
    """The (width, height) to which a Qwen-VL processor resizes an image, for `score`'s `frame`.

    The defaults are those of the Qwen2.5-VL checkpoints; pass your processor's own. `factor` is
    its patch size times its merge size.
    """
    sizes = {"width": width, "height": height, "factor": factor}
    for name, size in (sizes | {"min_pixels": min_pixels, "max_pixels": max_pixels}).items():
        if not _is_size(size):
            raise OptionError(f"{name} must be a number of at least 1, not {size!r}.")
    if min_pixels > max_pixels:
        raise OptionError(f"min_pixels ({min_pixels}) is above max_pixels ({max_pixels}).")
    cells = [round(side / factor) for side in (width, height)]
    area = cells[0] * cells[1] * factor**2
    if area > max_pixels:
        shrink = math.sqrt(width * height / max_pixels)
        cells = [max(1, math.floor(side / shrink / factor)) for side in (width, height)]
    elif area < min_pixels:
        grow = math.sqrt(min_pixels / (width * height))
        cells = [math.ceil(side * grow / factor) for side in (width, height)]
    return int(cells[0] * factor), int(cells[1] * factor)


def _sides(name: str, width: int, height: int) -> Any:
    if qwen := _QWEN.fullmatch(name):
        return qwen_frame(width, height, factor=int(qwen[2] or PATCH), max_pixels=int(qwen[1]))
    if name in SCALED:
        return SCALED[name].extent, SCALED[name].extent
    return (width, height) if name == PIXELS else None


def _is_size(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and 1 <= float(value) < math.inf
