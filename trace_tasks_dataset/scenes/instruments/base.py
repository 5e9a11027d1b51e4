"""What the four kinds of the instruments scene have in common."""

from typing import ClassVar, NamedTuple

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Fields
from ...models.scale import Scale
from ..base import LayoutT, Scene, Style
from ..tracks import FACE_COLOURS, MIXED, Paint, chosen, random_paint

_NEEDLES = ("baton", "taper", "dauphine", "spade", "arrow")


class Make(NamedTuple):
    """How one instrument looks."""

    paint: Paint
    needle: str
    variant: bool
    """Which of two builds of its form it is."""

    @classmethod
    def random(cls, rng: Rng, style: Style) -> "Make":
        return cls(
            random_paint(rng, style), chosen(rng, style, "needle", _NEEDLES), rng.chance(0.5)
        )


class Instruments(Scene[LayoutT]):
    domain = "physics"
    scene_id = "instruments"
    version = "1"
    topics = (
        "Reading scales",
        "Measurement",
        "In the laboratory",
        "Instruments",
        "Taking readings",
    )
    plain_knobs: ClassVar[Knobs] = {"needle": ("taper",), "face_color": ("light",)}
    style_knobs: ClassVar[Knobs] = {
        "needle": (*[MIXED] * 5, *_NEEDLES),
        "face_color": (*[MIXED] * 3, *FACE_COLOURS),
    }


def scale_fields(scale: Scale) -> Fields:
    return {"numbers": scale.numbers(), "parts": scale.parts}


def scale_words(scale: Scale) -> str:
    return f"numbered {', '.join(scale.numbers())}, with {scale.parts} divisions between numbers"
