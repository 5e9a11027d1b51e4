"""What the questions about shares have in common: their prior, and the steps that read a chart."""

from collections.abc import Iterable

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.shares import Whole
from trace_tasks_dataset.models.shares_priors import random_wholes
from trace_tasks_dataset.models.shares_subjects import subject
from trace_tasks_dataset.programs import Setting, Things, Trail, at
from trace_tasks_dataset.scenes.shares import Shares

PARTS = by_level(5, 6, 7, 8, 8)
CHART_COUNTS = by_level((1,), (2,), (2,), (2, 3), (3,))
EXACT = "The percentages are exact, and those of a chart add up to 100."
LABEL = "the percentage label (or question mark)"


def wholes(rng: Rng, level: int, count: int, *, always_withhold: bool = False) -> list[Whole]:
    return random_wholes(rng, level, PARTS[level], count, always_withhold or level > 1)


def titled(rng: Rng, drawn: list[Whole]) -> Shares:
    return Shares(*subject(rng, len(drawn[0].shares)), tuple(drawn))


def prior(rng: Rng, setting: Setting) -> Shares:
    return titled(rng, wholes(rng, setting.level, setting["chart_count"]))


def both_charts(report: Shares) -> dict[str, str]:
    return dict(zip(("start", "end"), report.names, strict=True))


def find_chart(see: Trail, report: Shares, name: str) -> Whole:
    whole, say = report.named(name), 'Find the "{chart}" chart.'
    return see.work("look", say, whole, [whole.note_id], unworked=report.wholes[0])


def read_shares(see: Trail, report: Shares, whole: Whole, slot: str, parts: Iterable[int]) -> None:
    """Those of these parts, or all if one of them is withheld. `slot` names the chart."""
    parts = list(parts)
    is_short = whole.withheld in parts
    stated = whole.stated if is_short else parts
    ids = map(whole.label_id, stated)
    see.work("look", f'Read the percentages for "{{{slot}}}".', None, ids)
    said = (f'{whole.label(k)} for "{report.parts[k]}"{at(whole.label_id(k))}' for k in stated)
    see.tell(lambda: f'The "{whole.name}" chart shows {listing(said)}.')
    if is_short and (part := whole.withheld) is not None:
        share, label = whole.shares[part], whole.label_id(part)
        see.work("compute", f'Work out the withheld share for "{{{slot}}}".', share, [label])
        terms = (100, *(whole.shares[k] for k in stated))
        see.tell(
            lambda: (
                f'In "{whole.name}", "{report.parts[part]}"{at(label)} has the rest: '
                f"{' - '.join(map(str, terms))} = {share}%."
            )
        )


def read_total(see: Trail, report: Shares, whole: Whole, slot: str) -> int:
    """Its shares must have been read."""
    name, note, part = whole.name, whole.note_id, whole.anchor
    if part is None:
        total = see.work("look", f'Read the total for "{{{slot}}}".', whole.total, [note])
        see.tell(lambda: f'The note{at(note)} gives the total for "{name}" as {total}.')
        return total
    amount, say = whole.amount(part), f'Work out the total for "{{{slot}}}".'
    total = see.work("compute", say, whole.total, [note], unworked=amount)
    see.tell(
        lambda: (
            f'The note{at(note)} gives {amount} for "{report.parts[part]}" in "{name}", so the '
            f"total is {amount} / {whole.shares[part]} * 100 = {total}."
        )
    )
    return total


def read_both(see: Trail, report: Shares) -> tuple[Things[int], list[Whole]]:
    """Each part, which stands for its two labels, and the two wholes as they were read."""
    places, read = range(len(report.parts)), []
    for slot, whole in zip(("start", "end"), report.wholes, strict=True):
        read_shares(see, report, whole, slot, places)
        read.append(whole._replace(total=read_total(see, report, whole, slot)))

    def labels(part: int) -> list[str]:
        return [whole.label_id(part) for whole in read]

    return Things(see, list(places), labels, lambda part: f'"{report.parts[part]}"'), read


def amounts(report: Shares, part: int) -> str:
    old, new = (
        f"{whole.total} * {whole.shares[part]} / 100 = {whole.amount(part)}"
        for whole in report.wholes
    )
    return f'"{report.parts[part]}" goes from {old} to {new}.'
