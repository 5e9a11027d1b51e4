"""What solutions say of printed tables."""

import re

from tests.oracles.printed_table import cells_by_person, corrected, terms_of, total, under

from .reading import AT, claim, items

TABLE = "printed_table"
_VALUE = r"(-?\d+)"
_SUM = r"(-?\d+(?: [-+] \d+)*)"


def _terms(sum_):
    return [int(term) for term in sum_.replace("- ", "+ -").split(" + ")]


def _values(cells):
    return [cell["value"] for cell in cells]


def _are(told, listed, cells):
    """Whether a list of numbers, each with its mark, is these cells."""
    said = re.findall(_VALUE + AT, listed)
    return all(
        int(value) == cell["value"] and told.points(mark or None, id=cell["id"])
        for (value, mark), cell in zip(said, cells, strict=True)
    )


@claim(
    TABLE,
    r"(?:\": |three: |leaves |gives |have )((?:[A-Z]\w+ -?\d+(?: at @\d+)?(?:, | and )?)+)\.",
)
def column(told, listed):
    cells = under(told, told.params["column"])
    is_corrected = told.text.index(listed) > told.text.find("By note") > 0
    for name, value, mark in re.findall(rf"([A-Z]\w+) {_VALUE}{AT}", listed):
        cell = cells[name]
        assert int(value) == (corrected(told, cell) if is_corrected else cell["value"]), name
        assert told.points(mark or None, id=cell["id"]), name
    return True


@claim(TABLE, rf"est: ([A-Z]\w+) {_VALUE}{AT}")
def extreme(told, name, value, mark):
    cells = under(told, told.params["column"])
    best = (max if told.row["query_id"] == "highest" else min)(_values(cells.values()))
    return int(value) == best == cells[name]["value"] and told.points(mark, id=cells[name]["id"])


@claim(TABLE, r"In that column (.*?)\.")
def tested(told, listed):
    cells = under(told, told.params["test"])
    said = (item.split(" has ") for item in items(listed))
    return all(str(cells.get(name, {"value": "n/a"})["value"]) == value for name, value in said)


@claim(TABLE, r"for those rows: (.*?)\.")
def summands(told, listed):
    marked = told.trace["witness_symbolic"]["ids"]
    return _are(told, listed, [told.the("cell", id=name) for name in marked])


@claim(TABLE, r"which is (-?\d+) / (\d+) times 100")
def share(told, change, earlier):
    later, start = re.search(r"the change: (\d+) - (\d+)", told.text).groups()
    return earlier == start and int(change) == int(later) - int(start)


@claim(TABLE, rf"dd them: {_SUM}")
def added(told, sum_):
    marked = told.trace["witness_symbolic"]["ids"]
    return _terms(sum_) == [told.the("cell", id=name)["value"] for name in marked]


@claim(
    TABLE,
    rf'"([^"]+)" for "([^"]+)" in ([A-Z][\w ]+?)'
    rf"(?:: {_SUM} = -?\d+, (?:as shown|but it shows {_VALUE})| at @(\d+))",
)
def subtotal(told, series, period, section, sum_, shown, mark):
    found = told.the("subtotal", column=[period, series], section=section)
    if sum_ is None:
        return told.points(mark, id=found["id"])
    terms = terms_of(told, found)
    return _terms(sum_) == _values(terms) and found["value"] == int(shown or total(terms))


@claim(TABLE, r'For "([^"]+)" it has (.*?)(?:, and |\.)')
def in_period(told, period, listed):
    cells = (told.the("cell", id=name) for name in told.trace["witness_symbolic"]["ids"])
    return _are(told, listed, [cell for cell in cells if cell["column"][0] == period])


@claim(TABLE, rf"By note (\w), (\w+) (?:becomes|stays) (?:{_SUM} = )?{_VALUE}")
def note(told, mark, name, sum_, value):
    cell = under(told, told.params["column"])[name]
    starts_right = sum_ is None or _terms(sum_)[0] == cell["value"]
    return starts_right and (mark, int(value)) == (cell["mark"], corrected(told, cell))


@claim(TABLE, rf"(\w+) has ([A-Z]\d+(?: and [A-Z]\d+)?), so (.*?): {_SUM}")
def person(told, name, codes, rows, sum_):
    cells = cells_by_person(told, told.params["column"])[name]
    own = [entry["code"] for entry in told.of_kind("entry") if entry["person"] == name]
    return (items(codes), items(rows), _terms(sum_)) == (
        own,
        [c["row"] for c in cells],
        _values(cells),
    )


@claim(TABLE, r"is made up of (.*?)\.")
def winner(told, listed):
    return _are(told, listed, cells_by_person(told, told.params["column"])[told.row["answer"]])


@claim(TABLE, r"Skip the n/a of ([^.]*)\.")
def skipped(told, names):
    cells = (cell for cell in told.of_kind("cell") if cell["column"] == list(told.params["column"]))
    return items(names) == [cell["row"] for cell in cells if cell["value"] is None]
