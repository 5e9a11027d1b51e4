"""Tables as Markdown, CSV and LaTeX, in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from .tables import printable

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r\n]")
_NUMBER = re.compile(r"[-+]?[0-9]+(?:\.[0-9]+)?")
# An underscore inside a word starts no emphasis, and task names are full of them.
_MARKDOWN = re.compile(r"[\\`*\[\]<>|&~$!:@]|(?<![^\W_])_|_(?![^\W_])")
_LATEX = str.maketrans(
    {char: f"\\{char}" for char in "&%$#_{}"}
    # A bracket or a star after the last row's \\ would be read as its argument.
    | {char: f"{{{char}}}" for char in "[]*"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
)


def markdown_text(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", printable(text))


def latex_text(text: str) -> str:
    return printable(text).translate(_LATEX)


def spreadsheet_cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    if not isinstance(value, str):
        return value
    is_formula = _FORMULA.match(value) and not _NUMBER.fullmatch(value)
    # Where the list separator is a semicolon, what follows one starts a cell.
    return "'" * bool(is_formula) + re.sub(r";(?=[\s\"]*[=+\-@])", ";'", printable(value))


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(spreadsheet_cell, row) for row in rows)
    return text.getvalue()


def as_markdown(rows: Sequence[Sequence[str]]) -> str:
    """Of cells that are escaped already. It is padded, so that it reads in a terminal too."""
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    rule = ["-" * widths[0], *(":".rjust(width, "-") for width in widths[1:])]
    return "".join(
        f"| {' | '.join([label.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])} |\n"
        for label, *cells in (rows[0], rule, *rows[1:])
    )


def as_latex(rows: Sequence[Sequence[str]]) -> str:
    """Of cells that are escaped already: a head, a body and a last row of totals."""
    head, *body, total = (" & ".join(row) + " \\\\\n" for row in rows)
    columns = "l" + "r" * (len(rows[0]) - 1)
    parts = (f"\\begin{{tabular}}{{{columns}}}\n", head, "".join(body), total, "\\end{tabular}\n")
    return "\\hline\n".join(filter(None, parts))
