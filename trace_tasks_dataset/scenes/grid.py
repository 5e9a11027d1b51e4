"""The grid scene."""

from dataclasses import dataclass
from typing import ClassVar

from ..core.knobs import Knobs, by_level
from ..core.rng import Rng
from ..core.types import Box
from ..draw.canvas import Canvas
from ..draw.colour import blend
from ..draw.geometry import box_around, box_center, grown
from ..draw.looks import SCHOOL_MEDIA
from ..draw.themes import ACCENTS
from ..models.grid import FilledGrid
from ..models.grid_cells import members
from .base import Drawing, Scene, Style
from .cells import CANVAS, Board

_MARGIN = 36
_KEY_BAND = 92
_SWATCH = 36

REGION_RULE = (
    "The key above the grid shows a filled and an empty cell. A region is a whole group of filled "
    "cells connected through shared sides; touching at a corner does not connect two cells. "
    "A filled cell that shares no side with another is a region by itself."
)
JOINING = "Join the cells that share a side into regions. Corners do not join."
CONTACT = by_level(0.1, 0.3, 0.5, 1.0, 1.0)
"""The share of regions that start from the corner of another."""


@dataclass(frozen=True)
class Grid(FilledGrid, Scene[Board]):
    """A ruled grid of square cells, each filled or empty, under a key that shows which is which.

    Cells are at least 48 px wide. All filled cells have one colour, with a contrast of at least
    4.5:1 to the empty ones, and the ruling runs between them, so that they can be counted.
    """

    domain = "puzzles"
    scene_id = "grid"
    version = "2"
    topics = ("Cells on a grid", "Grid puzzle", "A tiled floor", "Regions", "Shaded cells")
    remarks = (
        "A digital picture is a grid of tiny cells.",
        "Mosaics build large designs from small tiles.",
        "Many games and puzzles are played on a grid.",
        "Map makers divide land into cells for surveys.",
        "Knitting charts record a design cell by cell.",
    )
    media = SCHOOL_MEDIA
    plain_knobs: ClassVar[Knobs] = {"fill_pattern": ("solid",), "grid_frame": ("thin",)}
    style_knobs: ClassVar[Knobs] = {
        "fill_color": ACCENTS,
        "fill_pattern": ("solid", "dotted", "inlaid"),
        "grid_frame": ("thin", "bold"),
    }

    def arrange(self, rng: Rng, style: Style) -> Board:
        width, height = CANVAS[style.level]
        return Board.fitted(self.lattice, (_MARGIN, _KEY_BAND, width - _MARGIN, height - _MARGIN))

    def draw(self, layout: Board, style: Style) -> Drawing:
        board, theme = layout, style.theme
        canvas = style.canvas(*CANVAS[style.level])
        ruling = blend(theme.panel, theme.ink, 0.36)
        entities = [board.entity(cell, "filled_cell") for cell in members(self.filled)]
        for entity in entities:
            _fill(canvas, entity.bbox, style)
        board.rule(canvas, ruling)
        if style["grid_frame"] == "bold":
            canvas.rect(grown(board.outline, 4), stroke=theme.line, width=5)
        key = {}
        for name, shift in (("filled", -140), ("empty", 40)):
            x, y = canvas.width // 2 + shift, board.top - 40
            key[name] = box_around((x, y), _SWATCH, _SWATCH)
            if name == "filled":
                _fill(canvas, key[name], style)
            canvas.rect(key[name], stroke=ruling)
            canvas.text(name, (x + 28, y + 8), align="left", baseline=True, role="key")
        size = {"rows": board.lattice.rows, "columns": board.lattice.columns}
        return Drawing(
            canvas, entities, size, {**board.render_map(), "key_bboxes": key}, board.side
        )

    def describe(self) -> str:
        rows, columns = self.lattice.rows, self.lattice.columns
        lines = [
            f"A grid of {rows} rows and {columns} columns, given from top to bottom and from left "
            "to right. Key: # is a filled cell and . is an empty cell."
        ]
        for row, bits in enumerate(self.lattice.lines(self.filled), 1):
            lines.append(f"Row {row}: " + " ".join(".#"[int(bit)] for bit in bits))
        return "\n".join(lines)


def _fill(canvas: Canvas, box: Box, style: Style) -> None:
    colour, side = style.theme.accents[style["fill_color"]], box[2] - box[0]
    canvas.rect(box, colour)
    if style["fill_pattern"] == "dotted":
        canvas.rect(box_around(box_center(box), side // 7, side // 7), style.theme.panel)
    elif style["fill_pattern"] == "inlaid":
        canvas.rect(grown(box, -side // 4), blend(colour, style.theme.panel, 0.2))
