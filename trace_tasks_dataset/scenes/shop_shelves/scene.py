"""A shelving unit under its sign, with a tag under each section and a list at its foot."""

from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box
from ...draw.canvas import STRAY, Canvas, side_for
from ...draw.colour import Colour, blend, rgb
from ...draw.geometry import box_center, grown, moved
from ...draw.text import fitting_size
from ...models.invoice import money
from ...models.shop import Pack, Section, Shop
from ..base import Drawing, Entity, Scene, Style
from .packs import TALLEST, draw_pack

# The frame and the back wall.
_UNITS = {
    "oak": ("#b9854e", "#f6ead3"),
    "steel": ("#8493a1", "#edf2f6"),
    "green": ("#3f7a5c", "#eef5e6"),
    "red": ("#ad4a3f", "#fbeee4"),
    "navy": ("#39557e", "#e9f0fa"),
}
_SIGNS = ("Corner Grocer", "Fresh Market", "Village Stores", "Food Hall", "Daily Basket")
_INK, _TAG, _OFFER, _NOTE = map(rgb, ("#1c1b1f", "#ffffff", "#ffe14a", "#fff8d6"))
_MARGIN, _PLACE, _ROW, _RAIL, _LIST, _SIGN = 30, 38, 192, 86, 98, 48


def tag_id(name: str) -> str:
    return f"tag_{name.lower().replace(' ', '_')}"


def place_id(name: str, place: int) -> str:
    return f"{tag_id(name)}_place_{place + 1}"


@dataclass(frozen=True)
class Shelves(Shop, Scene[None]):
    """Up to five shelves of six sections, each with places for four or five items and one tag.

    A tag gives the product, its size, its price and any offer. A pale recess shows every place, so
    gaps can be counted. No two products have the same pack, and every section keeps at least two of
    its own. Prices are such that every cost is in whole cents.
    """

    domain = "illustrations"
    scene_id = "shop_shelves"
    version = "1"
    topics = ("At the shop", "The weekly shop", "On the shelves", "Everyday maths", "In the aisle")
    remarks = (
        "Shops place their goods with a good deal of care.",
        "Reading a price tag well is an everyday skill.",
        "Shelves are filled again overnight.",
    )
    style_knobs: ClassVar[Knobs] = {
        "unit_color": tuple(_UNITS),
        "currency": ("$", "€", "£"),
        "shop_name": _SIGNS,
    }
    plain_knobs: ClassVar[Knobs] = {"unit_color": ("oak",), "currency": ("$",)}

    def arrange(self, rng: Rng, style: Style) -> None:
        return None

    def draw(self, layout: None, style: Style) -> Drawing:
        places, foot = len(self.sections[0].places), _LIST * bool(self.basket)
        width = side_for(self.columns * (places * _PLACE + 22) + 2 * _MARGIN)
        height = side_for(self.rows * _ROW + foot + 2 * _MARGIN)
        canvas, (frame, wall) = style.canvas(width, height), map(rgb, _UNITS[style["unit_color"]])
        spare = height - self.rows * _ROW - foot - 2 * _MARGIN
        sign = _SIGN * (spare >= _SIGN)
        bay, row = (
            (width - 2 * _MARGIN) // self.columns,
            _ROW + min(24, (spare - sign) // self.rows),
        )
        left, top = (width - bay * self.columns) // 2, (height + sign - foot - row * self.rows) // 2
        unit = left, top - sign, left + bay * self.columns, top + row * self.rows
        canvas.rounded(grown(unit, 7), 10, frame)
        if sign:
            board = canvas.rounded(
                (width // 2 - 150, unit[1], width // 2 + 150, top - 8), 8, wall, ground=frame
            )
            canvas.text(style["shop_name"], box_center(board), 22, _INK, bold=True, role=STRAY)
        entities, pitch = [], (bay - 22) // places
        for number, section in enumerate(self.sections):
            shelf, column = divmod(number, self.columns)
            x, y = left + column * bay, top + (shelf + 1) * row - _RAIL
            canvas.rect((x + 3, y + _RAIL - row, x + bay - 3, y), wall)
            canvas.rect(
                (x + 3, y + _RAIL - row, x + bay - 3, y + _RAIL - row + 6), blend(wall, frame, 0.3)
            )
            entities += _draw_stock(
                canvas, section, x + (bay - pitch * places) // 2, y, pitch, blend(wall, frame, 0.2)
            )
            tag = _draw_tag(
                canvas,
                section,
                (x + bay // 2 - 88, y + 4, x + bay // 2 + 88, y + 58),
                style["currency"],
            )
            fields = {"name": section.name, "shelf": shelf + 1, "column": column + 1}
            fields |= {
                "size": section.size_in_words,
                "cents": section.cents,
                "offer": section.offer,
            }
            entities.append(Entity(tag_id(section.name), "tag", tag, fields))
        if self.basket:
            self._draw_list(canvas, (unit[0], unit[3] + 16, unit[2], unit[3] + _LIST + 6))
        return Drawing(canvas, entities, {"basket": self.basket}, pitch=pitch)

    def _draw_list(self, canvas: Canvas, note: Box) -> None:
        left, top, right, _ = canvas.rounded(note, 6, _NOTE, blend(_NOTE, _INK, 0.4))
        canvas.text(
            "Shopping list", (left + 16, top + 17), 17, _INK, bold=True, align="left", role="title"
        )
        for place, (name, count) in enumerate(self.basket):
            column, line = divmod(place, 2)
            at = left + 16 + column * ((right - left - 16) // 4), top + 51 + 26 * line
            canvas.text(
                f"{count} \u00d7 {name}",
                at,
                17,
                _INK,
                bold=False,
                align="left",
                baseline=True,
                role="list",
            )

    def describe(self) -> str:
        told = ["Shelves from the top down, with their sections from the left."]
        for number in range(1, self.rows + 1):
            told.append(f"Shelf {number}:")
            for one in self.shelf(number):
                stock = "; ".join(str(pack or "empty") for pack in one.places)
                offer = f", {one.offer}" * bool(one.offer)
                told.append(
                    f"- {one.name}, {one.size_in_words}, {money(one.cents)}{offer}: {stock}."
                )
        if self.basket:
            told.append(f"Shopping list: {', '.join(f'{n} x {name}' for name, n in self.basket)}.")
        return "\n".join(told)


def _draw_stock(
    canvas: Canvas, section: Section, left: int, floor: int, pitch: int, recess: Colour
) -> list[Entity]:
    """Each pack is drawn once and then copied, which is much faster."""
    entities, drawn = [], dict[Pack, tuple[int, Box]]()
    rows = canvas.words[floor - TALLEST - 2 : floor]
    for place, pack in enumerate(section.places):
        x = left + place * pitch + pitch // 2
        box = canvas.rect((x - 17, floor - 64, x + 17, floor), recess)
        if pack in drawn:
            source, first = drawn[pack]
            rows[:, x - 18 : x + 18] = rows[:, source - 18 : source + 18]
            box = moved(first, (x - source, 0))
        elif pack:
            drawn[pack] = x, (box := draw_pack(canvas, (x, floor - 1), pack))
        fields = {"section": section.name, "holds": pack and str(pack)}
        entities.append(Entity(place_id(section.name, place), "place", box, fields))
    return entities


def _draw_tag(canvas: Canvas, section: Section, box: Box, currency: str) -> Box:
    left, top, right, foot = canvas.rect(box, _TAG)
    price, plain = currency + money(section.cents), canvas.face(False, False)
    size = fitting_size([price], 20, canvas.face(True, False), 76)
    canvas.text(
        section.name,
        (left + 6, top + 19),
        16,
        _INK,
        face=plain,
        align="left",
        baseline=True,
        role="product",
    )
    canvas.text(
        section.size_in_words,
        (left + 6, foot - 9),
        16,
        _INK,
        face=plain,
        align="left",
        baseline=True,
        role="size",
    )
    canvas.text(
        price,
        (right - 6, foot - 9),
        size,
        _INK,
        bold=True,
        italic=False,
        align="right",
        baseline=True,
        role="price",
    )
    if not section.offer:
        return box
    flag = canvas.rect((left, foot, right, foot + 25), _OFFER)
    canvas.text(section.offer, box_center(flag), 16, _INK, bold=True, italic=False, role="offer")
    return left, top, right, flag[3]
