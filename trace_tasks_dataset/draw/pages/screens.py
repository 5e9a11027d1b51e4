"""Pages from meetings and screens: a slide, a dashboard and a whiteboard."""

from ..colour import blend, rgb
from ..geometry import box_center
from . import prose
from .sheet import Sheet

_NOTE_COLOURS = ("#fff2a1", "#ffd9e2", "#d4f3d0", "#d3ebff")
_NOTE_INK = rgb("#23262b")


def slide(sheet: Sheet) -> None:
    rng, canvas, theme = sheet.rng, sheet.canvas, sheet.canvas.theme
    left, _, right, foot = sheet.above
    banded = rng.chance(0.5)
    if foot >= 90:
        if banded:
            canvas.rect((0, 0, canvas.width, min(foot - 12, 104)), sheet.band)
        y, colour = (
            min(foot - 12, 104) // 2 + 14,
            theme.legible_on(sheet.band) if banded else sheet.ink,
        )
        sheet.write(sheet.topic, (left, y), 38, colour, heading=True, room=right - left)
        if not banded:
            sheet.level(left, left + 96, y + 20, sheet.colour, 5)
    if column := sheet.beside:
        left, y, right, bottom = column
        if foot < 90:
            y = sheet.wrap(sheet.topic, (left, y + 50, right, bottom), 34, heading=True)
            sheet.level(left, left + 96, y + 8, sheet.colour, 5)
            y += 20
        is_wide = right - left > 250
        remarks = [line.rstrip(".") for line in sheet.remarks if is_wide]
        for point in rng.shuffled(remarks or prose.POINTS)[: rng.between(3, 4)]:
            size = 22 if is_wide else 18
            if (end := sheet.wrap(point, (left + 22, y + 24, right, bottom), size)) > y + 24:
                canvas.rect(
                    (left, y + 17 + size * 2 // 3, left + 9, y + 26 + size * 2 // 3), sheet.colour
                )
                y = end
    left, top, right, bottom = sheet.below
    if bottom - top >= 50:
        sheet.write(rng.choice(prose.MEETINGS), (left, bottom - 24), colour=sheet.soft)
        sheet.write(str(rng.between(2, 38)), (right, bottom - 24), colour=sheet.soft, align="right")
        if not banded:
            canvas.rect((0, bottom - 8, canvas.width, bottom), sheet.colour)


def dashboard(sheet: Sheet) -> None:
    rng, canvas, theme = sheet.rng, sheet.canvas, sheet.canvas.theme
    menu, product = (
        sorted(rng.sample(prose.MENU, 6), key=prose.MENU.index),
        rng.choice(prose.PRODUCTS),
    )
    chosen, column = rng.choice(menu[:4]), sheet.beside
    left, foot, right = sheet.figure[0] + 9, sheet.figure[1], sheet.figure[2] - 9
    bar = rng.choice(
        (theme.panel, sheet.band, blend(theme.ink, theme.panel, 0.9 if theme.dark else 0.1))
    )
    on_bar = theme.legible_on(bar)
    if column:
        x, edge = (
            (0, sheet.figure[0] - 8) if column[0] < left else (sheet.figure[2] + 8, canvas.width)
        )
        canvas.rect((x, 0, edge, canvas.height), bar)
        sheet.write(product, (x + 24, 44), 24, on_bar, heading=True, room=edge - x - 40)
        for place, item in enumerate(menu):
            y = 108 + 48 * place
            if item == chosen:
                canvas.rounded((x + 10, y - 26, edge - 10, y + 14), 8, on_bar, ground=bar)
            sheet.write(item, (x + 24, y), 18, bar if item == chosen else on_bar)
    elif foot >= 120:
        canvas.rect((0, 0, canvas.width, 60), bar)
        x = sheet.write(product, (left + 8, 38), 24, on_bar, heading=True)[2] + 44
        for item in menu[:4]:
            if x + sheet.width_of(item) < right:
                box = sheet.write(item, (x, 37), colour=on_bar)
                if item == chosen:
                    sheet.level(x, box[2], 50, on_bar, 3)
                x = box[2] + 34
    if foot >= 70:
        for place, action in enumerate(rng.sample(prose.ACTIONS, 2)):
            box = right - sheet.width_of(action) - 32, foot - 46, right, foot - 8
            fill, edge_colour = (theme.panel, theme.faint) if place else (sheet.colour, None)
            canvas.rounded(box, 7, fill, edge_colour, 1, sheet.paper)
            at = box_center(box)[0], foot - 21
            sheet.write(action, at, colour=theme.legible_on(fill), align="center")
            right = box[0] - 12
        sheet.write(sheet.topic, (left + 4, foot - 16), 26, heading=True, room=right - left - 24)
    if canvas.height - sheet.figure[3] >= 36:
        sheet.write(rng.choice(prose.STATES), (left + 4, sheet.figure[3] + 22), 16, sheet.soft)


def whiteboard(sheet: Sheet) -> None:
    rng, canvas, theme = sheet.rng, sheet.canvas, sheet.canvas.theme
    rim = rgb("#8a6a45" if theme.dark else "#b9bec6")
    canvas.rect((0, 0, canvas.width, canvas.height), stroke=rim, width=7)
    reminders = rng.shuffled(prose.REMINDERS)
    left, _, right, foot = sheet.above
    if foot >= 90:
        room = right - left - 340
        at, angle = (left + rng.between(8, 90), foot // 2), rng.choice((-2, -1, 1, 2))
        box = sheet.write(sheet.topic, at, 34, sheet.colour, heading=True, room=room, angle=angle)
        tilt = (box[2] - box[0]) * angle / 110
        y = box[3] + 8 + abs(tilt)
        canvas.line([(box[0] - 4, y + tilt), (box[2] + 12, y - tilt)], sheet.colour, 3)
        sheet.write(reminders.pop(), (right - 16, foot // 2), 20, align="right", angle=-2 * angle)
    if column := sheet.beside:
        left, y, right, bottom = column
        for colour in rng.sample(_NOTE_COLOURS, rng.between(1, 3)):
            x, y = left + rng.between(0, max(0, right - left - 168)), y + rng.between(10, 50)
            if y + 140 < bottom:
                canvas.rect((x + 3, y + 4, x + 163, y + 136), blend(theme.panel, (0, 0, 0), 0.15))
                canvas.rect((x, y, x + 160, y + 132), rgb(colour))
                note = x + 12, y + 30, x + 148, y + 126
                sheet.wrap(reminders.pop(), note, 20, _NOTE_INK, align="center")
            y += 140
    left, top, right, bottom = sheet.below
    if bottom - top >= 60:
        x = rng.between(left + 20, right - 440)
        canvas.rect((x, bottom - 16, x + 400, bottom), blend(rim, (0, 0, 0), 0.25))
        for place, accent in enumerate(rng.sample(theme.marks, 2)):
            x += rng.between(24, 70) + 110 * place
            ink = theme.marks[accent]
            if theme.dark:  # a stick of chalk
                canvas.rounded((x, bottom - 27, x + 64, bottom - 16), 3, blend(ink, theme.ink, 0.6))
            else:
                canvas.rounded((x, bottom - 31, x + 104, bottom - 16), 5, (232, 233, 236), rim, 1)
                canvas.rounded((x + 74, bottom - 32, x + 108, bottom - 16), 4, ink)
