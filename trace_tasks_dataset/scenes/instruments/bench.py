"""Several gauges side by side."""

from dataclasses import dataclass

from ...core.rng import Rng
from ...core.types import Fields
from ...draw.geometry import box_center
from ...draw.text import fitting_size
from ...models.instrument import Gauges
from ...models.instrument_priors import PANEL_FORMS
from ..base import Drawing, Entity, Style
from ..tracks import CELL, cells, tip_entity
from . import panel, upright
from .base import Instruments, Make, scale_fields, scale_words

FORMS = {
    "dial": ("dial gauge", panel.dial),
    "meter": ("panel meter", panel.meter),
    "edgewise": ("sliding gauge", panel.edgewise),
    "thermometer": ("thermometer", upright.thermometer),
    "spring": ("spring balance", upright.spring),
    "cylinder": ("measuring cylinder", upright.glassware),
    "beaker": ("beaker", upright.glassware),
    "burette": ("burette", upright.glassware),
}
_LINE = 32


@dataclass(frozen=True)
class Bench(Gauges, Instruments[list[Make]]):
    """Dials, meters, thermometers, spring balances and glassware, each with a name.

    The scene also has a multimeter, a ruler, and the dials of a supply meter.

    Ticks are at least 6 px apart, and an indicator stands on one, with no favour for round values.
    Only the geared dials of a supply meter stand between ticks. No pointer covers a number. Higher
    levels bring awkward divisions, scales that do not start at zero, multipliers, mixed units, and
    scales that run backwards.
    """

    def arrange(self, rng: Rng, style: Style) -> list[Make]:
        return [Make.random(rng, style) for _ in self.gauges]

    def draw(self, layout: list[Make], style: Style) -> Drawing:
        is_tall = any(gauge.form not in PANEL_FORMS for gauge in self.gauges)
        size, boxes = cells(len(self.gauges), CELL + 224 * is_tall)
        canvas, entities, tracks = style.canvas(*size), [], {}
        for gauge, box, make in zip(self.gauges, boxes, layout, strict=True):
            x, foot = box_center(box)[0], box[3] - 8
            if plate := gauge.plate:
                fitted = fitting_size([plate], 19, canvas.face(bold=False), box[2] - box[0] - 20)
                canvas.text(plate, (x, foot), fitted, bold=False, baseline=True, role="plate")
                foot -= _LINE - 2
            canvas.text(gauge.label, (x, foot), 22, baseline=True, role="caption")
            drawn = FORMS[gauge.form][1](canvas, gauge, (*box[:3], foot - _LINE + 4), make)
            fields: Fields = {
                "label": gauge.label,
                "form": gauge.form,
                "unit": gauge.unit,
                "plate": plate,
            }
            fields |= {**scale_fields(gauge.scale), "multiplier": gauge.multiplier}
            facts = {"instrument": gauge.label, "tick": gauge.tick}
            entities.append(Entity(gauge.id, "instrument", box, fields))
            entities.append(tip_entity(gauge.indicator, "indicator", drawn.root, drawn.tip, facts))
            tracks[gauge.id] = drawn.track.traced()
        return Drawing(canvas, entities, render_map={"tracks": tracks})

    def describe(self) -> str:
        return "\n".join(
            f'Instrument "{gauge.label}" is a {FORMS[gauge.form][0]} in {gauge.unit}, '
            f"{scale_words(gauge.scale)}. Its indicator is {gauge.tick} divisions from the lowest "
            "number."
            + f' Its face says "\u00d7{gauge.multiplier}".' * (gauge.multiplier > 1)
            + f' Under it stands "{gauge.plate}".' * bool(gauge.band)
            for gauge in self.gauges
        )
