"""The frames in which models write coordinates."""

import math
from numbers import Real
from typing import Any

from ..core.errors import OptionError

Frame = str | tuple[float, float]

NAMED_FRAMES = ("pixels", "unit", "thousand")


def scale_to_pixels(frame: Frame, width: int, height: int) -> tuple[float, float]:
    """What to multiply x and y by, to go from the frame to the image's pixels."""
    sides: Any = frame
    if isinstance(frame, str):
        sides = {"pixels": (width, height), "unit": (1, 1), "thousand": (1000, 1000)}.get(frame)
    try:
        across, down = sides
    except (TypeError, ValueError):
        across = down = None
    if not (_is_size(across) and _is_size(down)):
        raise OptionError(
            f"Unknown frame {frame!r}. Valid choices: {', '.join(NAMED_FRAMES)}, "
            "or the (width, height) to which the image was resized."
        )
    return width / float(across), height / float(down)


def frame_name(frame: Frame) -> str:
    """The frame as the command's --frame takes it."""
    return frame if isinstance(frame, str) else f"{frame[0]:g}x{frame[1]:g}"


def qwen_frame(
    width: int,
    height: int,
    *,
    factor: int = 28,
    min_pixels: int = 56 * 56,
    max_pixels: int = 28 * 28 * 16384,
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


def _is_size(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and 1 <= float(value) < math.inf
