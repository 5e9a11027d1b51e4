"""What every scene provides. A scene never sees the question or the answer."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from ..core.knobs import Knobs
from ..core.rng import Rng
from ..core.types import Box, Edit, Fields, Pixel
from ..draw.canvas import Canvas
from ..draw.geometry import box_center, moved
from ..draw.looks import USUAL_MEDIA, Stage
from ..draw.pages import Page
from ..draw.pen import Pen
from ..draw.themes import ACCENTS, THEMES, Theme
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
    pen: Pen = field(default_factory=Pen)
    page: Page = field(default_factory=Page)

    def __getitem__(self, knob: str) -> Any:
        return self.knobs[knob]

    def canvas(self, width: int, height: int) -> Canvas:
        """A figure on this row's page. Draw as if it stood alone, 14 px or more from its edges."""
        accent = next((value for value in self.knobs.values() if value in ACCENTS), None)
        return self.page.canvas(width, height, self.theme, self.pen, accent)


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
    """Further pixel geometry, such as the course of each line.

    Two numbers are a point, four are a box, and the keys "x" and "y" hold one coordinate.
    """
    pitch: float | None = None
    """The pixels between neighbouring places that a point could mark, such as a grid's cells.

    A predicted point's score then halves at half of this, so that the next cell earns little.
    """

    def finished(self) -> "Drawing":
        """With its labels stamped, on the whole page and in the page's pixels."""
        self.canvas.finish()
        dx, dy = origin = self.canvas.origin
        if origin == (0, 0):
            return replace(self, canvas=self.canvas.page())
        entities = [
            Entity(name, kind, moved(box, origin), fields, point and (point[0] + dx, point[1] + dy))
            for name, kind, box, fields, point in self.entities
        ]
        render_map = _on_page(self.render_map, dx, dy)
        return replace(self, canvas=self.canvas.page(), entities=entities, render_map=render_map)


def _on_page(value: Any, dx: int, dy: int) -> Any:
    if isinstance(value, dict):
        shifts = {"x": dx, "y": dy}
        return {
            key: part + shifts[key] if key in shifts else _on_page(part, dx, dy)
            for key, part in value.items()
        }
    if not isinstance(value, list | tuple) or not value:
        return value
    if not isinstance(value[0], int | float):
        return [_on_page(part, dx, dy) for part in value]
    if len(value) == 2:
        return value[0] + dx, value[1] + dy
    return moved(tuple(value), (dx, dy)) if len(value) == 4 else value


class Scene(Model, Generic[LayoutT]):
    """A model and how it is drawn. Subclasses are frozen dataclasses; the layout holds the look."""

    domain: ClassVar[str]
    scene_id: ClassVar[str]
    version: ClassVar[str] = "2"
    """Raised whenever its content or drawing changes, which changes every task on it.

    The default rises with the drawing and wording that all scenes share.
    """
    themes: ClassVar[tuple[str, ...]] = tuple(THEMES)
    topics: ClassVar[tuple[str, ...]] = ("An example", "A worked case", "Look closely")
    """Names for headings and captions, which give nothing away."""
    remarks: ClassVar[tuple[str, ...]] = ()
    """Sentences on its subject, for paragraphs and slides. They help with no question."""
    takes_texture: ClassVar[bool] = False
    """Whether a shaded, ruled or dotted ground can lie under it without misleading."""
    media: ClassVar[tuple[str, ...]] = USUAL_MEDIA
    """Those of the look `varied` on which it would be found. A repeat is drawn more often."""
    style_knobs: ClassVar[Knobs] = {}
    plain_knobs: ClassVar[Knobs] = {}
    """The fewer values that some style knobs take in the look `plain`."""

    @classmethod
    def stage(cls) -> Stage:
        return Stage(cls.themes, cls.topics, cls.takes_texture, cls.media, cls.remarks)

    @abstractmethod
    def arrange(self, rng: Rng, style: Style) -> LayoutT:
        """Make every random choice of look. May reject. A twin reuses the same layout."""

    @abstractmethod
    def draw(self, layout: LayoutT, style: Style) -> Drawing:
        """Draw with no randomness, rejecting a picture that would be hard to read."""

    @abstractmethod
    def describe(self) -> str:
        """Everything that the picture shows and a question could need, with nothing worked out."""
