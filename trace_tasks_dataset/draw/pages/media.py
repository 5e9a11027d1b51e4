"""The media that a picture can pass for. A repeated value is drawn more often."""

from collections.abc import Callable
from typing import NamedTuple

from ..fonts import CM_ROMAN, CM_SANS, CM_TYPEWRITER, MONO, SANS, SERIF, STIX
from ..themes import HELD_OUT_THEMES, THEMES
from . import held_out, printed, screens
from .sheet import Sheet


class Medium(NamedTuple):
    furnish: Callable[[Sheet], None]
    growths: tuple[tuple[int, int], ...]
    """By how many steps the page is wider and higher than its figure."""
    above: tuple[float, ...]
    """The share of the added height that lies above the figure."""
    fonts: tuple[str, ...]
    themes: tuple[str, ...]
    frames: tuple[str, ...]
    grounds: tuple[str, ...] = ("flat",)
    papers: tuple[str, ...] = ("panel",)
    """What lies round the figure: the theme's `panel` or `page`, or `white` in a light theme."""
    corners: tuple[int, ...] = (0, 0, 6)
    weights: tuple[float, ...] = (0.75, 1.0, 1.25)
    columns: tuple[str, ...] = ("left", "right", "none")
    """Where added width goes: to a column on one side, or to both margins."""
    freehand: bool = False
    in_print: bool = False


_ANY, _HELD_OUT = tuple(THEMES), tuple(HELD_OUT_THEMES)

MEDIA = {
    "textbook": Medium(
        printed.textbook,
        growths=((0, 1), (0, 1), (1, 1), (1, 1), (0, 2), (1, 0), (2, 0)),
        above=(0.5, 0.62, 0.78),
        fonts=(STIX, STIX, CM_ROMAN, SANS),
        themes=("paper", "paper", "cream", "cream", "stone", "mist", "mint"),
        frames=("none", "hairline", "rules", "rounded"),
        papers=("panel", "white"),
        columns=("left", "right", "none", "none"),
        in_print=True,
    ),
    "paper": Medium(
        printed.paper,
        growths=((0, 1), (0, 1), (0, 1), (1, 1), (0, 2), (2, 0)),
        above=(0.05, 0.25),
        fonts=(CM_ROMAN, CM_ROMAN, STIX, STIX, SANS),
        themes=("paper",),
        frames=("none", "none", "none", "hairline"),
        corners=(0,),
        weights=(0.7, 0.85),
        in_print=True,
    ),
    "slide": Medium(
        screens.slide,
        growths=((2, 0), (2, 0), (2, 0), (1, 1)),
        above=(0.62,),
        fonts=(SANS, SANS, SANS, STIX),
        themes=("paper", *_ANY),
        frames=("none", "none", "none", "card", "rounded"),
        grounds=("flat", "shaded"),
        corners=(0, 4, 6),
        weights=(1.0, 1.25),
    ),
    "dashboard": Medium(
        screens.dashboard,
        growths=((1, 1), (0, 1), (1, 0)),
        above=(0.66,),
        fonts=(SANS, SANS, SANS, MONO),
        themes=("paper", "paper", "charcoal", *_ANY),
        frames=("card",),
        grounds=("flat", "flat", "dotted"),
        papers=("page",),
        corners=(4, 6),
        weights=(0.75, 1.0),
        columns=("left",),
    ),
    "worksheet": Medium(
        printed.worksheet,
        growths=((0, 1), (1, 1), (1, 1), (0, 2)),
        above=(0.62,),
        fonts=(SANS, SANS, STIX, CM_TYPEWRITER, CM_ROMAN),
        themes=("paper", "paper", "paper", "cream", "mint", "blush", "lilac", "mist"),
        frames=("none", "box", "rounded"),
        grounds=("flat", "flat", "flat", "squared", "dotted"),
        papers=("panel", "white"),
        columns=("right", "none", "none"),
        in_print=True,
    ),
    "whiteboard": Medium(
        screens.whiteboard,
        growths=((0, 0), (0, 1), (1, 0), (1, 1), (2, 0)),
        above=(0.6,),
        fonts=(SANS, CM_TYPEWRITER),
        themes=("paper", "paper", "stone", "mist", "forest", "charcoal"),
        frames=("none",),
        grounds=("flat", "shaded", "dotted"),
        weights=(1.0, 1.25),
        columns=("left", "right"),
        freehand=True,
    ),
    "bare": Medium(
        lambda sheet: None,
        growths=((0, 0),),
        above=(0.5,),
        fonts=(SANS, MONO, STIX, CM_ROMAN, CM_TYPEWRITER),
        themes=("paper", "paper", *_ANY),
        frames=("none", "none", "hairline", "box", "mat"),
        grounds=("flat", "flat", "shaded", "ruled", "squared"),
        corners=(0, 4, 6),
        columns=("none",),
    ),
    **{
        furnish.__name__: Medium(
            furnish,
            growths=((0, 1), (1, 1)),
            above=(above,),
            fonts=(SERIF, CM_SANS),
            themes=_HELD_OUT,
            frames=frames,
            grounds=("flat", "linen"),
            papers=(paper,),
            columns=("none",),
        )
        for furnish, above, frames, paper in (
            (held_out.notebook, 0.55, ("stitched", "corners"), "panel"),
            (held_out.drawing, 0.3, ("double", "corners"), "panel"),
            (held_out.poster, 0.58, ("double", "stitched"), "page"),
        )
    },
}
