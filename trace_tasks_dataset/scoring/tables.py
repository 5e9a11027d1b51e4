"""A summary in words and tables, for the terminal and the report alike."""

from collections import Counter
from collections.abc import Collection

from ..core.types import Fields
from .groups import GROUPINGS
from .message import NOT_A_REPLY

FIGURES = {
    "accuracy": "accuracy",
    "chance": "chance",
    "majority": "majority vote",
    "grounding": "grounding",
    "format": "format",
    "pair_accuracy": "pair accuracy",
    "pair_chance": "pair chance",
}
ID_NOTES = {
    "missing_ids": "missing (no prediction; counted as wrong)",
    "failed_ids": "failed (no request for it got a reply; counted as wrong in all rows only)",
    "repeated_ids": "repeated (the last reply counts; --samples counts them all)",
    "outdated_ids": "outdated (these rows cannot be made again; not scored)",
    "unknown_ids": "unknown (no such row; not scored)",
}
_NAMED = 10


def percent(figures: Fields, name: str) -> str:
    """A figure, with its interval if it has one."""
    if figures[name] is None:
        return "-"
    interval = figures.get(f"{name}_interval")
    span = " [{:.1f}, {:.1f}]".format(*(100 * end for end in interval)) if interval else ""
    return f"{figures[name]:.1%}{span}"


def columns(summary: Fields) -> list[str]:
    """The figures that at least one row bears on."""
    return [name for name in FIGURES if summary[name] is not None]


def overall(summary: Fields) -> Fields:
    lacking = summary["missing_ids"] or summary["failed_ids"]
    only_replied = {"rows with a reply": summary["replied"]} if lacking else {}
    return {"all rows": summary} | only_replied


def breakdowns(summary: Fields) -> dict[str, Fields]:
    """The groups worth a table, by grouping. A task's only query would repeat the task."""
    tables = {name: summary[f"by_{name}"] for name in GROUPINGS}
    queries = Counter(name.partition("/")[0] for name in tables["query"])
    tables["query"] = {
        name: group
        for name, group in tables["query"].items()
        if queries[name.partition("/")[0]] > 1
    }
    always = ("task", "query", "level")
    return {name: groups for name, groups in tables.items() if len(groups) > (name not in always)}


def notes(summary: Fields, named: int = _NAMED, of_unreplied: bool = True) -> list[str]:
    """What a reader must know before trusting the figures, with so many ids of each kind."""
    lines = []
    for key, meaning in ID_NOTES.items():
        if (ids := summary[key]) and (of_unreplied or key not in ("missing_ids", "failed_ids")):
            first = ", ".join(printable(row_id)[:120] for row_id in ids[:named])
            more = f", and {len(ids) - named:,} more (see --json)" if len(ids) > named else ""
            lines.append(f"{len(ids):,} id{'s' * (len(ids) > 1)} {meaning}: {first}{more}")
    lines += [f"{count:,} of the outdated {why}" for why, count in summary["outdated"].items()]
    if failed := summary["failed_requests"]:
        lines.append(f"Failed requests: {failed:,}. They are left out of their rows' figures.")
    if unasked := summary["unasked"]:
        lines.append(
            f"The run is unfinished: {unasked:,} of its requests have no line, and their rows "
            "may be left out. Run the same `trace-tasks eval` again."
        )
    if cut_off := summary["cut_off"]:
        lines.append(f"Replies that ran into the limit of tokens: {cut_off:,}.")
    if unread := summary["problems"].get(NOT_A_REPLY):
        lines.append(f"Replies that are neither text nor a message, counted as wrong: {unread:,}.")
    if summary["mode_hint"]:
        lines.append(
            "No reply has an annotation, and ids do not tell the mode. If the prompts asked for "
            "none, give --mode answer_only: format and reward depend on it."
        )
    if skipped := summary["skipped_splits"]:
        lines.append(f"Splits left out, since no prediction is for them: {', '.join(skipped)}")
    if hint := summary["frame_hint"]:
        order = " --y-first" if hint["y_first"] else " --no-y-first" * bool(summary["y_first"])
        lines.append(
            f"The coordinates fit another frame: try --frame {hint['frame']}{order}. On "
            f"{hint['rows']} rows with marks, grounding goes from "
            f"{hint['grounding_as_scored']:.1%} to {hint['grounding']:.1%}."
        )
    return lines


def sampling(summary: Fields) -> list[str]:
    """What several samples a row add to the tables."""
    if not summary["pass_at_k"]:
        return []
    passes = ", ".join(f"pass@{k} {value:.1%}" for k, value in summary["pass_at_k"].items())
    return [f"Most rows have {summary['samples']:,} samples; figures are their means. {passes}."]


def printable(text: str) -> str:
    """The text with control characters spelled out, so that it cannot drive a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def as_text(summary: Fields, groupings: Collection[str] = GROUPINGS) -> str:
    names = columns(summary)
    sections = {"": overall(summary)}
    sections |= {by: groups for by, groups in breakdowns(summary).items() if by in groupings}
    table: list[list[str]] = []
    for title, groups in sections.items():
        table.append([title, "n", *(FIGURES[name] for name in names)])
        for label, figures in groups.items():
            cells = [f"{figures['n']:,}", *(percent(figures, name) for name in names)]
            table.append([printable(label), *cells])
        table.append([""] * len(table[0]))
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = [
        "  ".join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()
        for label, *cells in table
    ]
    lines.append("In brackets: 95% intervals.")
    lines += sampling(summary)
    if summary["problems"]:
        lines.append("Not read:")
        lines += [f"{count:>8,}  {problem}" for problem, count in summary["problems"].items()]
    return "\n".join(lines)
