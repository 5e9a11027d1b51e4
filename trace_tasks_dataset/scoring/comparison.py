"""Runs set against each other on the rows that they share, as JSON-ready values."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from statistics import fmean
from typing import NamedTuple

from ..core.errors import InputError
from ..core.frames import PATCH
from ..core.ids import parse_id
from ..core.types import VARIED, Fields
from .evaluation import Result
from .groups import GROUPINGS, grouped
from .intervals import difference_interval, mean_of, score_interval

METRICS = {"accuracy": "answer", "grounding": "annotation", "format": "format", "reward": "reward"}
_OF_THE_PROMPT = ("input", "mode", "frame", "y_first")

Matched = tuple[Result, ...]
"""One row's result in each run."""


class Entry(NamedTuple):
    name: str
    settings: Fields
    """As `eval` wrote them. Other files have only an `input`, which may be None."""
    results: Sequence[Result]


def compare(entries: Sequence[Entry], by: str, metric: str) -> Fields:
    """Every run against the first."""
    rows, notes = _matched(entries)
    if metric == "grounding":
        rows = [row for row in rows if all(result.truth.wants_annotation for result in row)]
        if not rows:
            raise InputError("There is no grounding to compare: a run asked for no annotation.")
    if metric == "reward" and any(len({r.truth.wants_annotation for r in row}) > 1 for row in rows):
        notes.append("Only some runs were asked for an annotation, so their rewards are not alike.")
    groups = grouped(rows, lambda row: _labels(row, by))
    if not groups:
        raise InputError(f"These rows name no {by}: they are from an earlier release.")
    splits = _picture_and_text(entries, notes) if metric == "accuracy" else []

    def figures(group: Sequence[Matched]) -> Fields:
        return _figures(group, [entry.name for entry in entries], METRICS[metric], splits)

    return {
        "metric": metric,
        "by": by,
        "baseline": entries[0].name,
        "runs": [
            {"name": entry.name, "rows": len(entry.results), "settings": entry.settings}
            for entry in entries
        ],
        "overall": figures(rows),
        "groups": {label: figures(group) for label, group in groups.items()},
        "notes": notes,
    }


def _matched(entries: Sequence[Entry]) -> tuple[list[Matched], list[str]]:
    """The rows to which every run replied, and what a reader must know of the rest."""
    replied = [[result for result in entry.results if result.tally.count] for entry in entries]
    # A run may hold one puzzle in two looks. Then only whole ids can pair its rows.
    is_once = all(len({_puzzle(result.id) for result in run}) == len(run) for run in replied)
    name = _puzzle if is_once else str
    runs = [{name(result.id): result for result in run} for run in replied]
    rows = [tuple(run[key] for run in runs) for key in runs[0] if all(key in run for run in runs)]
    if not rows:
        firsts = (f"{e.name} begins with {e.results[0].id!r:.120}" for e in entries)
        raise InputError(
            f"No row has a reply in every run: {'; '.join(firsts)}. "
            "Runs need the same tasks, split, seed, level and params."
        )
    notes = [
        f"{entry.name}: {left:,} of its {len(entry.results):,} rows are left out, "
        "since some run has no reply to them."
        for entry in entries
        if (left := len(entry.results) - len(rows))
    ]
    if redrawn := sum(len({result.id for result in row}) > 1 for row in rows):
        notes.append(f"{redrawn:,} rows are paired with themselves in another look or size.")
    return rows, notes


def _puzzle(row_id: str) -> str:
    """The id without what says only how the puzzle is drawn."""
    if parts := parse_id(row_id):
        return f"{parts[0]._replace(max_pixels=None, patch=PATCH, look=VARIED)}-{parts[1]}"
    return row_id


def _labels(row: Matched, by: str) -> list[str | None]:
    if by == "look":  # the one grouping in which paired rows can differ
        return [" / ".join(dict.fromkeys(filter(None, (result.look for result in row))))]
    return list(GROUPINGS[by](row[0]))


def _picture_and_text(entries: Sequence[Entry], notes: list[str]) -> list[tuple[int, int]]:
    """The place of each picture run, with that of the same model's text run."""

    def model(entry: Entry) -> Fields:
        return {name: value for name, value in entry.settings.items() if name not in _OF_THE_PROMPT}

    texts = [place for place, entry in enumerate(entries) if entry.settings["input"] == "text"]
    pairs = []
    for place, entry in enumerate(entries):
        if entry.settings["input"] != "image" or not texts:
            continue
        name = entry.settings.get("model")
        fitting = [t for t in texts if not name or entries[t].settings.get("model", name) == name]
        if len(fitting) > 1:
            fitting = [t for t in fitting if model(entries[t]) == model(entry)]
        if len(fitting) == 1:
            pairs.append((place, fitting[0]))
        else:
            notes.append(
                f"{entry.name}: its errors are not split, for want of one text run of its model."
            )
    return pairs


def _figures(
    rows: Sequence[Matched], names: Sequence[str], score: str, splits: Sequence[tuple[int, int]]
) -> Fields:
    clusters = grouped(rows, lambda row: [_cluster(row[0])]).values()
    scores = [[[result.tally.mean(score) for result in row] for row in one] for one in clusters]

    def estimate(value: Callable[[list[float]], float], paired: bool = False) -> Fields:
        values = [[value(row) for row in cluster] for cluster in scores]
        interval = (difference_interval if paired else score_interval)(values)
        return {"mean": mean_of(values), "interval": interval}

    def split(picture: int, text: int) -> Fields:
        return {
            "text_run": names[text],
            "failed_to_see": estimate(lambda row: (1 - row[picture]) * row[text]),
            "failed_to_reason": estimate(lambda row: (1 - row[picture]) * (1 - row[text])),
            "only_from_picture": estimate(lambda row: row[picture] * (1 - row[text])),
        }

    def difference(place: int) -> Fields:
        return estimate(lambda row: row[place] - row[0], paired=True)

    return {
        "n": len(rows),
        "chance": fmean(row[0].chance for row in rows),
        "scores": {name: estimate(itemgetter(place)) for place, name in enumerate(names)},
        "differences": {name: difference(place) for place, name in enumerate(names) if place},
        "errors": {names[picture]: split(picture, text) for picture, text in splits},
    }


def _cluster(result: Result) -> str:
    """Twins go together, and so do the drawings of one puzzle."""
    if result.pair_id:
        return _puzzle(result.pair_id.replace("-pair", "-"))
    return _puzzle(result.id)
