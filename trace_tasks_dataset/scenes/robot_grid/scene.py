"""A robot's floor as a puzzle game shows it: the board, a key to it, and the command tiles."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar

from ...core.knobs import Knobs
from ...core.rng import Rng
from ...core.types import Box
from ...core.words import listing
from ...draw.canvas import Canvas
from ...draw.colour import blend
from ...draw.geometry import grown
from ...draw.looks import SCHOOL_MEDIA
from ...draw.text import text_extent
from ...models.game_squares import board_in_words
from ...models.grid_cells import Cell
from ...models.robot_puzzle import RobotPuzzle
from ..base import Drawing, Entity, Scene, Style
from ..cells import Board
from ..game_board import RIM, Tabletop, draw_rim, laid_out, square_entity
from .sprites import Sprites, draw_arrow

_THINGS = ("robot", "wall", "crate", "belt", "coin", "flag")
_TILE_WIDTH, _TILE_HEIGHT, _TILE_GAP, _HEADING = 50, 63, 4, 34
_KEY_HEIGHT, _SAMPLE = 50, 36


def command_id(number: int) -> str:
    return f"command_{number}"


@dataclass(frozen=True)
class RobotGrid(RobotPuzzle, Scene[Tabletop]):
    """A robot on a board of walls, crates, conveyor belts and coins, beside its numbered commands.

    Squares are at least 50 px wide and hold one thing each. Column letters and row numbers stand
    on all four sides, and a key under the board names every kind of thing on it. The prompt states
    each rule that those things need. A floor of ice is blue, and has no crates and no commands.
    """

    domain = "games"
    scene_id = "robot_grid"
    version = "1"
    topics = ("Robot puzzle", "The warehouse", "Code the robot", "Factory floor", "Robot rally")
    remarks = (
        "A robot does what it is told, and nothing more.",
        "Games like this one are used to teach programming.",
        "Real warehouses are run by fleets of small robots.",
        "It helps to follow the robot with a finger.",
        "Puzzles with crates are as old as home computers.",
    )
    media = SCHOOL_MEDIA
    plain_knobs: ClassVar[Knobs] = {"wall_color": ("gray",), "floor": ("plain",)}
    style_knobs: ClassVar[Knobs] = {
        "robot_color": ("blue", "purple", "pink"),
        "belt_color": ("green", "teal"),
        "wall_color": ("gray", "gray", "red", "blue", "purple"),
        "walls": ("brick", "block"),
        "floor": ("plain", "checkered"),
        "rim": ("pale", "solid"),
        "panel_side": ("right", "right", "left"),
        "heading": ("Commands", "Program", "Command list"),
    }

    def things(self) -> dict[Cell, tuple[str, str]]:
        """What each square holds, with a belt's way or a coin's letter."""
        floor = self.floor
        return {
            floor.start: ("robot", ""),
            **dict.fromkeys(sorted(floor.walls), ("wall", "")),
            **dict.fromkeys(sorted(floor.crates), ("crate", "")),
            **{cell: ("belt", way) for cell, way in floor.belts},
            **{cell: ("coin", letter) for cell, letter in floor.coins},
            **({} if self.flag is None else {self.flag: ("flag", "")}),
        }

    def arrange(self, rng: Rng, style: Style) -> Tabletop:
        count = len(self.commands)
        across = min(count, 3 if count < 10 else 5)
        down = -(-count // max(across, 1))
        panel = across * (_TILE_WIDTH + _TILE_GAP), _HEADING + down * (_TILE_HEIGHT + _TILE_GAP)
        return laid_out(self.floor.lattice, panel, style["panel_side"], _KEY_HEIGHT)

    def draw(self, layout: Tabletop, style: Style) -> Drawing:
        canvas, board, things = style.canvas(*layout.size), layout.board, self.things()
        sprites, entities = Sprites(canvas, style), []
        _draw_floor(canvas, board, style, icy=self.floor.icy)
        for cell in board.lattice.places:
            holds, detail = things.get(cell, (None, ""))
            if holds:
                sprites.draw(board.box(cell), holds, detail)
            entities.append(square_entity(board, cell, {"holds": holds, "detail": detail}))
        samples = _draw_key(sprites, board, {holds for holds, _ in things.values()})
        if self.commands:
            entities += _draw_commands(canvas, self.commands, layout.panel, style)
        places = board.render_map() | {"key_bboxes": samples}
        return Drawing(canvas, entities, {"icy": self.floor.icy}, places, board.side)

    def describe(self) -> str:
        lines = [board_in_words(self.floor.lattice) + " The floor is ice." * self.floor.icy]
        things = self.things().items()
        for kind in _THINGS:
            found = [f"{self.name(c)} {more}".strip() for c, (one, more) in things if one == kind]
            if found:
                lines.append(f"{kind.capitalize()}: {', '.join(found)}.")
        if self.commands:
            numbered = (f"{number} {way}" for number, way in enumerate(self.commands, start=1))
            lines.append(f"Commands: {listing(numbered)}.")
        return "\n".join(lines)


def _draw_floor(canvas: Canvas, board: Board, style: Style, *, icy: bool) -> None:
    theme = style.theme
    if style["rim"] == "solid":
        draw_rim(canvas, board, blend(theme.ink, theme.panel, 0.1), theme.panel)
    else:
        draw_rim(canvas, board, theme.tint(style["robot_color"]), theme.ink)
    ground = blend(theme.panel, theme.marks["blue"], 0.09 * icy)
    canvas.rect(board.outline, ground)
    if style["floor"] == "checkered":
        shaded = blend(ground, theme.ink, 0.05)
        for cell, (row, column) in board.lattice.places.items():
            if (row + column) % 2:
                canvas.rect(board.box(cell), shaded)
    board.rule(canvas, blend(ground, theme.ink, 0.24))


def _draw_key(sprites: Sprites, board: Board, present: Collection[str]) -> dict[str, Box]:
    """Returns the box of each sample."""
    canvas, (left, _, right, bottom) = sprites.canvas, grown(board.outline, RIM)
    face, top = canvas.face(False, False), bottom + _KEY_HEIGHT - _SAMPLE
    widths = {one: _SAMPLE + 6 + text_extent(one, 16, face)[0] for one in _THINGS if one in present}
    gap = min(36, (right - left - sum(widths.values())) // (len(widths) - 1))
    x, samples = (left + right - sum(widths.values()) - gap * (len(widths) - 1)) // 2, {}
    for name, width in widths.items():
        samples[name] = x, top, x + _SAMPLE, top + _SAMPLE
        sprites.draw(samples[name], name, "right" if name == "belt" else "")
        at = x + _SAMPLE + 6, top + _SAMPLE // 2 + 5
        canvas.text(name, at, 16, face=face, align="left", baseline=True, role="key")
        x += width + gap
    return samples


def _draw_commands(
    canvas: Canvas, commands: tuple[str, ...], panel: Box, style: Style
) -> list[Entity]:
    theme, (left, top, right, _), tiles = style.theme, panel, []
    canvas.text(style["heading"], (left + 2, top + 14), 18, bold=True, align="left", role="title")
    across = (right - left) // (_TILE_WIDTH + _TILE_GAP)
    for place, way in enumerate(commands):
        row, column = divmod(place, across)
        x = left + column * (_TILE_WIDTH + _TILE_GAP)
        y = top + _HEADING + row * (_TILE_HEIGHT + _TILE_GAP)
        box = canvas.card((x, y, x + _TILE_WIDTH, y + _TILE_HEIGHT), theme.plate, theme.faint)
        middle, number = x + _TILE_WIDTH / 2, place + 1
        canvas.text(str(number), (middle, y + 15), 16, bold=False, role="command")
        draw_arrow(canvas, (middle, y + 42), 46, way, theme.accents[style["robot_color"]])
        tiles.append(Entity(command_id(number), "command", box, {"number": number, "way": way}))
    return tiles
