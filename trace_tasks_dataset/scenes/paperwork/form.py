"""The filled-in form."""

from dataclasses import dataclass

from ...core.rng import Rng
from ...models.form import Filing
from ..base import Drawing, Style
from .form_drawing import SAME_AS, Blank, Sheet, random_blank
from .stationery import Paper


@dataclass(frozen=True)
class Form(Filing, Paper[Blank]):
    """A form in numbered parts, filled in with a coloured pen, with ticks and corrections.

    The parts repeat the same labels. A note under the heading says which fields are required. An
    entry that is struck out has a line through its whole length, and any correction stands above
    or below it in the same field.
    """

    def arrange(self, rng: Rng, style: Style) -> Blank:
        return random_blank(rng, self)

    def draw(self, layout: Blank, style: Style) -> Drawing:
        return Sheet(self, layout, style).drawn()

    def describe(self) -> str:
        lines = [f"A form: {self.purpose.title}.", f"Note: {self.marking.note}"]
        for part, role in enumerate((*self.roles, "Options")):
            lines.append(f"Part {part + 1}: {role}")
            if self.refers and part == 2:
                ticked = "neither" if self.same_as is None else f"Part {self.same_as + 1}"
                lines.append(f'"{SAME_AS}" has boxes for Part 1 and Part 2: {ticked} is ticked.')
            for place, one in enumerate(self.fields):
                if one.part == part:
                    boxes = f" (boxes for {', '.join(one.options)})" * bool(one.options)
                    value = (
                        f'"{one.value}"' + " is ticked" * bool(boxes) if one.value else "nothing"
                    )
                    struck = f', and "{one.struck}" struck out' * bool(one.struck)
                    lines.append(f'- "{self.caption(place)}"{boxes}: {value}{struck}.')
        return "\n".join(lines)
