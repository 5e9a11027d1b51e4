"""Pages that only the look `heldout` has: a notebook's, a technical drawing and a poster."""

from ..colour import blend
from . import prose
from .sheet import Sheet


def notebook(sheet: Sheet) -> None:
    rng, canvas, theme = sheet.rng, sheet.canvas, sheet.canvas.theme
    left, _, right, foot = sheet.above
    if foot >= 100:
        for x in range(40, canvas.width - 24, 44):
            canvas.rounded((x - 7, 18, x + 7, 32), 7, theme.page)
            canvas.rect((x - 2, 0, x + 2, 25), theme.line)
        sheet.write(sheet.topic, (left, foot - 26), 28, heading=True, room=(right - left) * 2 // 3)
        page = f"page {rng.between(3, 96)}"
        sheet.write(page, (right, foot - 26), colour=sheet.soft, align="right")
    left, top, right, bottom = sheet.below
    for y in range(top + 40, bottom - 16, 38):
        sheet.level(left, right, y, blend(sheet.paper, sheet.colour, 0.4))
        if y == top + 40:
            sheet.write(f"Note to self: {rng.choice(prose.REMINDERS)}", (left + 6, y - 11), 18)


def drawing(sheet: Sheet) -> None:
    rng, canvas = sheet.rng, sheet.canvas
    _, top, _, bottom = sheet.below
    if bottom - top < 100:
        return
    left, right, top = sheet.figure[0] + 9, sheet.figure[2] - 9, top + 12
    cells = {
        "Title": sheet.topic,
        "Sheet": str(rng.between(1, 40)),
        "Status": rng.choice(("Issued", "Checked", "Draft", "For comment")),
    }
    edges = left, right - 330, right - 200, right
    for place, (name, value) in enumerate(cells.items()):
        x, end = edges[place : place + 2]
        canvas.rect((x, top, end + (place < 2), top + 72), stroke=sheet.soft, width=1)
        sheet.write(name.upper(), (x + 12, top + 24), 16, sheet.soft)
        sheet.write(value, (x + 12, top + 56), 22, heading=True, room=end - x - 24)


def poster(sheet: Sheet) -> None:
    rng, canvas = sheet.rng, sheet.canvas
    middle, (left, _, right, foot) = canvas.width // 2, sheet.above
    if foot >= 90:
        title, at = sheet.topic.upper(), (middle, foot // 2 + 16)
        box = sheet.write(title, at, 40, heading=True, align="center", room=right - left - 160)
        for start, end in (left, box[0] - 24), (box[2] + 24, right):
            sheet.level(start, end, at[1] - 17, sheet.soft, 3)
    _, top, _, bottom = sheet.below
    if bottom - top >= 60:
        words = f"Wall chart {rng.between(1, 12)} of {rng.between(12, 24)}"
        sheet.write(words, (middle, (top + bottom) // 2 + 6), 22, align="center")
