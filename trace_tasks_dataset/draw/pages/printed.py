"""Pages from print: a textbook's, a paper's and a worksheet."""

from ..canvas import Align
from . import prose
from .sheet import BODY, Sheet


def textbook(sheet: Sheet) -> None:
    rng, canvas = sheet.rng, sheet.canvas
    stock, chapter = sheet.sentences(prose.LESSON), rng.between(2, 14)
    label = f"{rng.choice(('Figure', 'Fig.', 'FIGURE'))} {chapter}.{rng.between(1, 19)}"
    left, _, right, foot = sheet.above
    if foot >= 60:
        number, name, y = str(rng.between(21, 388)), rng.choice(prose.CHAPTERS), 34
        first, second = (number, name) if int(number) % 2 == 0 else (name, number)
        sheet.write(first, (left, y), 16, sheet.soft)
        sheet.write(second, (right, y), 16, sheet.soft, align="right")
        sheet.level(left, right, y + 10, sheet.colour, rng.choice((1, 3)))
        y += 20
        if rng.chance(0.6) and foot >= 100:
            title = f"{chapter}.{rng.between(1, 6)}  {sheet.topic}"
            y = sheet.write(title, (left, y + 32), 26, sheet.colour, heading=True)[1] + 36
        sheet.fill(stock, (left, y, right, foot))
    left, top, right, bottom = sheet.below
    if bottom - top >= 40:
        y = sheet.caption(label, (left, top + 2, right, bottom), rng.choice(("left", "center")))
        sheet.fill(stock, (left, y + 14, right, bottom - 14))
    if column := sheet.beside:
        left, y, right, foot = column
        if bottom - top < 40:
            y = sheet.caption(label, column) + 24
        canvas.rect((left, y, right, y + 4), sheet.colour)
        name = rng.choice(("Remark", "Study tip", "Aside", "In brief"))
        y = sheet.wrap(name, (left, y + 12, right, foot), 20, sheet.colour, heading=True)
        sheet.fill(stock, (left, y + 4, right, foot), 2 if right - left < 250 else 4)


def paper(sheet: Sheet) -> None:
    rng = sheet.rng
    stock = sheet.sentences(prose.ARTICLE)
    label = rng.choice(("Figure {}:", "Fig. {}.", "Figure {}.")).format(rng.between(1, 9))
    section = f"{rng.between(2, 6)}  {rng.choice(prose.SECTIONS)}"
    left, _, right, foot = sheet.above
    if foot >= 44:
        sheet.write(rng.choice(prose.VENUES), (left, 28), 16, sheet.soft)
        sheet.write(str(rng.between(2, 24)), (right, 28), 16, sheet.soft, align="right")
        sheet.level(left, right, 37, sheet.soft)
        sheet.fill(stock, (left, 56, right, foot - 4))
    left, top, right, bottom = sheet.below
    if bottom - top >= 40:
        y = sheet.caption(label, (left, top + 2, right, bottom), "center") + 20
        middle, bottom = (left + right) // 2, bottom - 12
        if bottom - y >= 80 and rng.chance(0.6):
            sheet.fill(stock, (left, y, middle - 18, bottom), 3)
            left = middle + 18
        if bottom - y >= 80:
            y = sheet.wrap(section, (left, y, right, bottom), 20, heading=True)
        sheet.fill(stock, (left, y, right, bottom), 3)
    elif column := sheet.beside:
        left, _, right, foot = column
        y = sheet.caption(label, column) + 30
        if right - left > 250:
            y = sheet.wrap(section, (left, y, right, foot), 20, heading=True)
            sheet.fill(stock, (left, y + 4, right, foot))


def worksheet(sheet: Sheet) -> None:
    rng = sheet.rng

    def blank(word: str, left: int, right: int, y: int) -> None:
        start = sheet.write(word, (left, y), 18)[2] + 8
        sheet.level(start, right, y + 2, sheet.soft)

    left, _, right, foot = sheet.above
    if foot >= 100:
        split = left + (right - left) * 3 // 5
        blank("Name:", left, split - 30, 40)
        blank(rng.choice(("Date:", "Class:", "Group:")), split, right, 40)
        title, centred = f"{rng.choice(prose.SHEETS)}: {sheet.topic}", rng.chance(0.5)
        x, colour = (left + right) // 2 if centred else left, rng.choice((sheet.ink, sheet.colour))
        align: Align = "center" if centred else "left"
        sheet.write(title, (x, 88), 28, colour, heading=True, align=align, room=right - left)
        sheet.wrap(rng.choice(prose.TIPS), (left, 104, right, foot + 6), align=align)
    left, top, right, bottom = sheet.below
    if bottom - top >= 60:
        blank(rng.choice(("Answer:", "My answer:", "Working:")), left, right, top + 40)
        for y in range(top + 82, bottom - 24, 40):
            sheet.level(left, right, y, sheet.soft)
    if column := sheet.beside:
        left, top, right, bottom = column
        sheet.canvas.rounded(
            (left, top - 7, right, bottom + 7), 12, None, sheet.soft, 1, sheet.paper
        )
        sheet.write("Rough work", (left + 14, top + BODY + 8), colour=sheet.soft)
