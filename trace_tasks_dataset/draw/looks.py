"""The looks, and what each leaves to chance. A look knows nothing of the question or the answer."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..core.rng import Rng
from ..core.types import HELDOUT, PLAIN, Fields
from .fonts import CM_ROMAN, CM_TYPEWRITER, MONO, SANS, STIX, Face
from .pages import MEDIA, Page
from .pen import Pen
from .themes import HELD_OUT_THEMES, THEMES, Theme, inked

THEME, FONT, MEDIUM = "theme", "font", "medium"

USUAL_MEDIA = ("textbook", "paper", "slide", "dashboard", "worksheet", "whiteboard", "bare")
SCHOOL_MEDIA = ("worksheet", "textbook") * 2 + ("slide", "whiteboard", "bare")
"""For exercises and puzzles, which nobody puts in a paper or on a dashboard."""
_HELD_OUT_MEDIA = ("notebook", "drawing", "poster")
_INKS, _HELD_OUT_INKS = ("classic", "vivid", "muted", "deep"), ("earth", "jewel")
_FONTS = (SANS, MONO, STIX, CM_ROMAN, CM_TYPEWRITER)
_WIDTHS = {SANS: (0.86, 0.86, 1.0), MONO: (0.9, 1.0), STIX: (1.0, 1.0, 1.08)}


class Look(NamedTuple):
    """All that one row draws of its look."""

    theme: Theme
    pen: Pen
    page: Page
    fields: Fields
    """For the trace's `render_spec`."""


class Stage(NamedTuple):
    """What a scene asks of every look."""

    themes: tuple[str, ...]
    topics: tuple[str, ...]
    takes_texture: bool
    media: tuple[str, ...] = USUAL_MEDIA
    remarks: tuple[str, ...] = ()


def look_params(look: str, stage: Stage) -> dict[str, tuple[str, ...]]:
    """What `params` can pin of a look."""
    if look == HELDOUT:
        shades = {THEMES[name].dark for name in stage.themes}
        themes = tuple(name for name, dark in HELD_OUT_THEMES.items() if dark in shades)
        return {THEME: themes, FONT: MEDIA[_HELD_OUT_MEDIA[0]].fonts, MEDIUM: _HELD_OUT_MEDIA}
    return {THEME: stage.themes, FONT: _FONTS, MEDIUM: ("bare",) if look == PLAIN else stage.media}


def draw_look(rng: Rng, look: str, stage: Stage, pins: Mapping[str, Any]) -> Look:
    """`rough` draws what `varied` does, and is worn afterwards."""
    allowed = look_params(look, stage)

    def pick(name: str, usual: Sequence[str]) -> str:
        drawn = rng.choice([value for value in usual if value in allowed[name]] or allowed[name])
        return str(pins.get(name, drawn))

    if look == PLAIN:
        theme, inks = pins.get(THEME, stage.themes[0]), _INKS[0]
        pen, page = Pen(Face(pins.get(FONT, SANS), bold=False)), Page(topic=stage.topics[0])
    else:
        name = pick(MEDIUM, allowed[MEDIUM])
        medium = MEDIA[name]
        theme, family = pick(THEME, medium.themes), pick(FONT, medium.fonts)
        inks = rng.choice(_HELD_OUT_INKS if look == HELDOUT else _INKS)
        width = rng.choice(_WIDTHS.get(family, (1.0,)))
        face = Face(family, rng.chance(0.45), medium.freehand or rng.chance(0.06), width)
        pen = Pen(face, rng.choice(medium.weights), rng.choice(medium.corners), medium.freehand)
        text = Face(family, False, medium.freehand, width)
        frame, paper, ground = map(rng.choice, (medium.frames, medium.papers, medium.grounds))
        growth, column = rng.choice(medium.growths), rng.choice(medium.columns)
        if medium.in_print and (column != "none" or not growth[0]):
            frame, paper = "none", "panel"  # either would run out into the page's margin
        # Shading that stopped short of a frame would look like a second one.
        is_laid = stage.takes_texture and (ground != "shaded" or frame == "none")
        page = Page(
            name,
            frame,
            ground if is_laid else "flat",
            paper,
            growth,
            rng.choice(medium.above),
            column,
            text,
            text._replace(bold=True),
            rng.choice(stage.topics),
            rng.below(1 << 30),
            stage.remarks,
        )
    fields = {"look": look, THEME: theme, FONT: pen.face.family, MEDIUM: page.medium, "inks": inks}
    fields |= {"page_frame": page.frame, "ground": page.ground, "line_weight": pen.weight}
    return Look(inked(theme, inks), pen, page, fields)
