"""A comparison as a table: Markdown, CSV or LaTeX."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..core.types import Fields
from .cells import as_csv, as_latex, as_markdown, latex_text, markdown_text

_ERRORS = {"failed_to_see": "failed to see", "failed_to_reason": "failed to reason"}


class _Cell(NamedTuple):
    column: str
    mean: float
    interval: list[float]
    is_difference: bool = False

    @property
    def is_clear(self) -> bool:
        return self.is_difference and (self.interval[0] > 0 or self.interval[1] < 0)

    def in_points(self) -> list[str]:
        sign = "+" * self.is_difference
        return [f"{100 * value:{sign}z.1f}" for value in (self.mean, *self.interval)]


def legend(comparison: Fields) -> list[str]:
    lines = [
        f"{comparison['metric'].capitalize()} on the rows that every run replied to, with 95% "
        f"intervals. Differences from {comparison['baseline']} are paired by row."
    ]
    for name, errors in comparison["overall"]["errors"].items():
        lines.append(
            f"Where {name} is wrong, it failed to see if {errors['text_run']} is right, "
            "and else to reason. Both are shares of all rows."
        )
    return lines


def _rows(comparison: Fields) -> Iterator[tuple[str, int, list[_Cell]]]:
    for label, figures in [*comparison["groups"].items(), ("all rows", comparison["overall"])]:
        cells = [_Cell(name, **score) for name, score in figures["scores"].items()]
        for name, difference in figures["differences"].items():
            cells.append(
                _Cell(f"{name} - {comparison['baseline']}", **difference, is_difference=True)
            )
        for name, errors in figures["errors"].items():
            cells += [_Cell(f"{name} {words}", **errors[key]) for key, words in _ERRORS.items()]
        yield label, figures["n"], cells


def _worded(
    comparison: Fields, text: Callable[[str], str], figure: Callable[[_Cell], str]
) -> list[list[str]]:
    rows = list(_rows(comparison))
    head = [comparison["by"], "n", *(text(cell.column) for cell in rows[0][2])]
    return [head, *([text(label), f"{n:,}", *map(figure, cells)] for label, n, cells in rows)]


def _markdown(comparison: Fields) -> str:
    def figure(cell: _Cell) -> str:
        mean, low, high = cell.in_points()
        return f"{f'**{mean}**' if cell.is_clear else mean} [{low}, {high}]"

    return as_markdown(_worded(comparison, markdown_text, figure))


def _latex(comparison: Fields) -> str:
    def figure(cell: _Cell) -> str:
        mean, low, high = cell.in_points()
        bold = f"\\mathbf{{{mean}}}" if cell.is_clear else mean
        return f"${bold}$ {{\\scriptsize $[{low}, {high}]$}}"

    return as_latex(_worded(comparison, latex_text, figure))


def _csv(comparison: Fields) -> str:
    """In fractions, with each end of an interval in a column of its own."""
    rows = list(_rows(comparison))
    columns = (f"{cell.column}{end}" for cell in rows[0][2] for end in ("", " low", " high"))
    body = (
        [label, n, *(f"{value:z.6f}" for cell in cells for value in (cell.mean, *cell.interval))]
        for label, n, cells in rows
    )
    return as_csv([[comparison["by"], "n", *columns], *body])


TABLES = {"markdown": _markdown, "csv": _csv, "latex": _latex}
