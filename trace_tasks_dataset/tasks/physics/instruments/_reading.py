"""What the questions about instruments share: the steps that read a scale, and their words."""

from fractions import Fraction
from typing import NamedTuple

from trace_tasks_dataset.core.knobs import span
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.models.instrument import Gauge
from trace_tasks_dataset.models.scale import Scale, decimal
from trace_tasks_dataset.programs import Trail, at
from trace_tasks_dataset.scenes.instruments import Bench
from trace_tasks_dataset.scenes.instruments.bench import FORMS

FOUR_GROUPS = dict.fromkeys(LEVELS, span(0, 3))
EXAMPLES = ("2.6", "14", "37.5", "180")
INDICATOR = "the tip of the pointer, or the middle of the liquid's surface,"
_GLASSWARE = ("cylinder", "beaker", "burette")


class Worked(NamedTuple):
    value: Fraction
    how: str
    """The sum that gives it."""

    def __str__(self) -> str:
        value = decimal(self.value)
        return value if self.how == value else f"{self.how} = {value}"

    def times(self, factor: Fraction | int) -> "Worked":
        return Worked(self.value * factor, f"{decimal(self.value)} * {decimal(factor)}")


def called(label: str) -> str:
    return f"instrument {label}" if len(label) == 1 else f'the "{label}" instrument'


def conventions(bench: Bench) -> str:
    notes = {
        "Read a liquid at the lowest part of its surface.": any(
            gauge.form in _GLASSWARE for gauge in bench.gauges
        ),
        "Apply any multiplier that is printed on a face.": any(
            gauge.multiplier > 1 for gauge in bench.gauges
        ),
    }
    return "".join(f" {note}" for note, applies in notes.items() if applies)


def division(see: Trail, scale: Scale, name: str) -> Fraction:
    """A solver that skips this takes it for a tenth of a step."""
    say = f"Work out what one division of {name} is worth."
    worth = see.work("compute", say, scale.division, unworked=scale.step / 10)
    see.tell(_division, scale)
    return worth


def _division(scale: Scale) -> str:
    first, second, *_ = scale.numbers()
    each = f"{decimal(scale.step)} / {scale.parts} = {decimal(scale.division)}"
    return f"From {first} to {second} is {scale.parts} division(s), so one is worth {each}."


def counted(scale: Scale, tick: int, worth: Fraction) -> Worked:
    number, more = scale.value(tick - tick % scale.parts), tick % scale.parts
    how = decimal(number) + f" + {more} * {decimal(worth)}" * bool(more)
    return Worked(number + more * worth, how)


def standing(scale: Scale, tick: int, entity: str) -> str:
    """Such as " at [x, y] is 3 divisions past 20, towards 40"."""
    step, more = divmod(tick, scale.parts)
    here, beyond = scale.numbers()[step : step + 2]
    place = f"{more} division(s) past {here}, towards {beyond}" if more else f"on {here}"
    return f"{at(entity)} is {place}"


def read(see: Trail, bench: Bench, label: str, slot: str) -> tuple[Gauge, Worked]:
    """Finds an instrument and reads it. `slot` is the one that names it in the question."""
    name, named = f"{{{slot}}}", bench.named(label)
    gauge = see.work("look", f"Find {name}.", named, [named.id], unworked=bench.gauges[0])
    see.tell(lambda: f"It is a {FORMS[gauge.form][0]}, marked in {gauge.unit}.")
    on_scale = counted(gauge.scale, gauge.tick, division(see, gauge.scale, name))
    see.work("measure", f"Read {name}.", gauge.tick, [gauge.indicator])
    indicator = "liquid's surface" if gauge.form in _GLASSWARE else "indicator"
    see.tell(lambda: f"Its {indicator}{standing(gauge.scale, gauge.tick, gauge.indicator)}.")
    if gauge.multiplier == 1:
        return gauge, on_scale
    say, whole = f"Note the multiplier on {name}.", on_scale.times(gauge.multiplier)
    whole = see.work("compute", say, whole, unworked=on_scale)
    see.tell(lambda: f"The scale gives {on_scale}, to be multiplied by {gauge.multiplier}.")
    return gauge, whole
