"""The report's figures: the overview that it opens on, and the tables that sort."""

from collections.abc import Sequence
from html import escape

from ...core.types import Fields
from ..tables import FIGURES, breakdowns, columns, overall, percent, sampling

_CHANCE_OF = {"accuracy": "chance", "pair_accuracy": "pair_chance", "majority": "chance"}
_WEAKEST = 10


def overview(summary: Fields) -> str:
    tiles = "".join(
        f'<div class="tile"><span>{FIGURES[name]}</span><b>{summary[name]:.1%}</b>'
        f"{_bar(summary, name)}<small>{_context(summary, name)}</small></div>"
        for name in _measured(summary)
    )
    replied = [
        f"Over the {figures['n']:,} {label}, accuracy is {percent(figures, 'accuracy')}."
        for label, figures in list(overall(summary).items())[1:]
    ]
    lines = "".join(f"<p>{line}</p>" for line in (*replied, *sampling(summary)))
    panels = _map(summary) + _weakest(summary, "skill") + _weakest(summary, "task")
    return (
        f'<section id="summary"><div class="tiles">{tiles}</div>{lines}'
        f'<div class="panels">{panels}</div><p class="quiet">Black lines and brackets are 95% '
        "intervals, and the orange tick is chance. The weakest have come the least of the way "
        "from chance to 100%. A row counts under each skill that it takes.</p></section>"
    )


def tables_section(summary: Fields) -> str:
    tables = breakdowns(summary)
    order = sorted(tables, key=lambda by: by != "task")
    tabs = "".join(f'<button data-tab="{by}">By {by}</button>' for by in order)
    bodies = "".join(_table(by, tables[by], _measured(summary)) for by in order)
    return (
        f'<section id="tables"><div class="controls" hidden>{tabs}'
        '<input id="find" type="search" placeholder="Find a row" aria-label="Find a row">'
        '<span class="quiet">A heading sorts. A name shows its failures.</span></div>'
        f"{bodies}</section>"
    )


def _measured(summary: Fields) -> list[str]:
    return [name for name in columns(summary) if name not in _CHANCE_OF.values()]


def _context(figures: Fields, name: str) -> str:
    low, high = figures[f"{name}_interval"]
    chance = f", chance {figures[_CHANCE_OF[name]]:.1%}" if name in _CHANCE_OF else ""
    return f"[{100 * low:.1f}, {100 * high:.1f}]{chance}"


def _map(summary: Fields) -> str:
    if not (domains := summary["by_domain_and_level"]):
        return ""
    levels = list(summary["by_level"])
    head = "".join(f"<th>level {escape(level)}</th>" for level in levels)
    body = "".join(
        f"<tr><th>{_filter(domain, domain=domain)}</th>"
        + "".join(_square(cells.get(level), domain, level) for level in levels)
        + "</tr>"
        for domain, cells in domains.items()
    )
    return (
        '<div><h2>Accuracy by domain and level</h2><table id="map">'
        f"<thead><tr><td></td>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _square(figures: Fields | None, domain: str, level: str) -> str:
    if figures is None:
        return "<td></td>"
    accuracy = figures["accuracy"]
    # One hue, which reads without colour vision, and never too dark for black figures.
    colours = f"background:hsl(208 75% {99 - 45 * accuracy:.0f}%)"
    hint = f"{percent(figures, 'accuracy')}, chance {figures['chance']:.1%}, n = {figures['n']:,}"
    button = _filter(f"{accuracy:.0%}", domain=domain, level=level)
    return f'<td style="{colours}" title="{hint}">{button}</td>'


def _weakest(summary: Fields, by: str) -> str:
    def headway(name: str) -> float:
        accuracy, chance = groups[name]["accuracy"], groups[name]["chance"]
        return float((accuracy - chance) / (1 - chance)) if chance < 1 else float(accuracy)

    groups = summary[f"by_{by}"]
    body = "".join(
        f"<tr><th>{_filter(name, **{by: name})}</th>"
        f'<td title="n = {groups[name]["n"]:,}">{groups[name]["accuracy"]:.0%}</td>'
        f"<td>{_bar(groups[name], 'accuracy')}</td></tr>"
        for name in sorted(groups, key=headway)[:_WEAKEST]
    )
    table = f'<table id="weakest-{by}s" class="weakest"><tbody>{body}</tbody></table>'
    return f"<div><h2>Weakest {by}s</h2>{table}</div>" if body else ""


def _table(by: str, groups: Fields, names: Sequence[str]) -> str:
    titles = (by, "n", "chance", *(FIGURES[name] for name in names))
    head = "".join(f"<th><button>{title}</button></th>" for title in titles)
    body = "".join(
        f"<tr><th>{_filter(label, **{by: label})}</th>"
        f'<td data-value="{figures["n"]}">{figures["n"]:,}</td>'
        + "".join(_cell(figures, name) for name in ("chance", *names))
        + "</tr>"
        for label, figures in groups.items()
    )
    return (
        f'<div class="scroll" data-by="{by}" tabindex="0"><table class="sorts">'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _cell(figures: Fields, name: str) -> str:
    if figures[name] is None:
        return "<td>-</td>"
    value, _, interval = percent(figures, name).partition(" ")
    bar = _bar(figures, name) if name in ("accuracy", "grounding") else ""
    content = f"{bar}<span>{value}</span> <small>{interval}</small>"
    return f'<td data-value="{figures[name]:.6f}">{content}</td>'


def _filter(text: str, **filters: str) -> str:
    """A button that shows the failures that pass these filters."""
    data = "".join(f' data-{name}="{escape(value)}"' for name, value in filters.items())
    return f'<button class="filter"{data}>{escape(text)}</button>'


def _bar(figures: Fields, name: str) -> str:
    low, high = (f"{end:.1%}" for end in figures[f"{name}_interval"])
    chance = f"{figures[_CHANCE_OF[name]]:.1%}" if name in _CHANCE_OF else None
    tick = f'<line x1="{chance}" x2="{chance}" y1="-2" y2="14" stroke="#d95f02" stroke-width="2"/>'
    return (
        f'<svg class="bar" aria-hidden="true"><rect width="{figures[name]:.1%}" height="12"/>'
        f'<line x1="{low}" x2="{high}" y1="6" y2="6" stroke="#000" stroke-width="1.5"/>'
        f"{tick if chance else ''}</svg>"
    )
