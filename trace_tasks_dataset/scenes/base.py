"""What every scene provides. A scene never sees the question or the answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import Box, Fields, Pixel
from ..draw.canvas import Canvas
from ..draw.geometry import box_center
from ..draw.themes import THEMES, Theme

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


@dataclass(frozen=True)
class Edit(Generic[SceneT]):
    """A scene after one smallest change."""

    scene: SceneT
    kind: str
    details: Fields
    fuller: bool = False
    """Whether to lay out this scene for both twins, as it holds all that the original does."""


class Scene(ABC, Generic[LayoutT]):
    """Subclasses are frozen dataclasses that hold meaning; the layout holds the look."""

    domain: ClassVar[str]
    scene_id: ClassVar[str]
    themes: ClassVar[tuple[str, ...]] = tuple(THEMES)
    style_knobs: ClassVar[Knobs] = {}

    @abstractmethod
    def content(self) -> object:
        """The scene with its style left out, as nested tuples of numbers and strings.

        Its hash picks the scene's split, so scenes that differ in style alone must agree here.
        """

    @abstractmethod
    def arrange(self, rng: Rng, style: Style) -> LayoutT:
        """Make every random choice of look. May reject. A twin reuses the same layout."""

    @abstractmethod
    def draw(self, layout: LayoutT, style: Style) -> Drawing:
        """Draw with no randomness, rejecting a picture that would be hard to read."""

    @abstractmethod
    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """Candidate twins, in random order. Each can be drawn with this scene's layout."""

    @abstractmethod
    def describe(self) -> str:
        """Everything that the picture shows and a question could need, with nothing worked out."""

    @abstractmethod
    def tallies(self) -> Mapping[str, float]:
        """Counts and sizes that a glance gives, on which the audit trains its classifier."""
