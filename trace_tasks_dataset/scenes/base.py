"""What every scene provides. A scene never sees the question or the answer."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import Box, Edit, Fields, Pixel
from ..draw.canvas import Canvas
from ..draw.geometry import box_center
from ..draw.themes import THEMES, Theme
from ..models.base import Model

__all__ = ["Drawing", "Edit", "Entity", "Scene", "SceneT", "Style"]

LayoutT = TypeVar("LayoutT")
SceneT = TypeVar("SceneT", bound="Scene[Any]")


@dataclass(frozen=True)
class Style:
    """The look of a row, drawn once and never again, so it cannot depend on the answer."""

    level: int
    theme: Theme
    knobs: Mapping[str, Any]

    def __getitem__(self, knob: str) -> Any:
        return self.knobs[knob]


class Entity(NamedTuple):
    """A drawn thing that an annotation or a trace can point at."""

    id: str
    kind: str
    bbox: Box
    fields: Fields
    point: Pixel | None = None
    """Where to point at it, if not at the middle of its box."""

    @property
    def center(self) -> Pixel:
        return self.point or box_center(self.bbox)


@dataclass(frozen=True)
class Drawing:
    canvas: Canvas
    entities: Sequence[Entity]
    relations: Fields = field(default_factory=dict)
    """Facts between entities, for `scene_ir.relations`."""
    render_map: Fields = field(default_factory=dict)
    """Further pixel geometry, such as the course of each line."""
    pitch: float | None = None
    """The pixels between neighbouring places that a point could mark, such as a grid's cells.

    A predicted point's score then halves at half of this, so that the next cell earns little.
    """


class Scene(Model, Generic[LayoutT]):
    """A model and how it is drawn. Subclasses are frozen dataclasses; the layout holds the look."""

    domain: ClassVar[str]
    scene_id: ClassVar[str]
    version: ClassVar[str] = "1"
    """Raised whenever its content or drawing changes, which changes every task on it."""
    themes: ClassVar[tuple[str, ...]] = tuple(THEMES)
    style_knobs: ClassVar[Knobs] = {}

    @abstractmethod
    def arrange(self, rng: Rng, style: Style) -> LayoutT:
        """Make every random choice of look. May reject. A twin reuses the same layout."""

    @abstractmethod
    def draw(self, layout: LayoutT, style: Style) -> Drawing:
        """Draw with no randomness, rejecting a picture that would be hard to read."""

    @abstractmethod
    def describe(self) -> str:
        """Everything that the picture shows and a question could need, with nothing worked out."""
