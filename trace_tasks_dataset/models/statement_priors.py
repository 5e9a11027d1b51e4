"""Made-up statements, and the subtotals, notes and second tables that are added to them."""

from dataclasses import replace
from itertools import accumulate, pairwise
from typing import TypeVar

from ..core.errors import require
from ..core.rng import Rng
from .diary_subjects import FIRST_NAMES
from .statement import Directory, Note, Section, Statement, Tags
from .table_subjects import PERIODS, PLACES, SUBJECTS

S = TypeVar("S", bound=Statement)

_TITLES = ("{} by {}", "{}, by {}", "{}, summarised by {}", "{} in each {}")
_TAGS = (
    ("Sector", "Public", "Private"),
    ("Status", "Final", "Draft"),
    ("Scheme", "Pilot", "Regular"),
    ("Source", "Survey", "Records"),
    ("Audit", "Done", "Pending"),
    ("Priority", "High", "Low"),
    ("Contract", "Fixed", "Rolling"),
)
_SECTIONS = (
    ("Group A", "Group B", "Group C"),
    ("Established", "Growing", "New"),
    ("Owned", "Franchised", "Partnered"),
    ("Core", "Associate", "Trial"),
    ("First wave", "Second wave", "Third wave"),
    ("Gold tier", "Silver tier", "Bronze tier"),
)
_CORRECTIONS = (
    ("Overstated by {}.", -1),
    ("Too high by {}.", -1),
    ("Over-counted by {}.", -1),
    ("Understated by {}.", 1),
    ("Too low by {}.", 1),
    ("Under-counted by {}.", 1),
    ("Should read {}.", 0),
    ("Since revised to {}.", 0),
)
_REMARKS = ("Checked and confirmed.", "Reported late.", "Counted by a new method.")
_CODES = ("Team", "Desk", "Unit", "Hub", "Panel", "Route")
_ROLES = ("Manager", "Contact", "Auditor", "Analyst", "Supervisor", "Planner")


def random_statement(
    kind: type[S],
    rng: Rng,
    shape: tuple[int, int, int],
    typical: int,
    *,
    signed: bool = False,
    blanks: int = 0,
) -> S:
    """Of so many rows, periods and series. A row's values run alike from period to period."""
    rows, period_count, series_count = shape
    subject, unit, kinds = rng.choice(SUBJECTS)
    label = rng.choice([label for label, names in PLACES.items() if len(names) >= rows])
    names = rng.sample(PLACES[label], rows)
    calendar = rng.choice([times for what, times in PERIODS if what != "Day"])
    first = rng.between(0, len(calendar) - period_count)
    periods, series = calendar[first : first + period_count], rng.sample(kinds, series_count)
    columns = [(period, one) for period in periods for one in series]
    if rng.chance(0.4):
        columns.sort(key=lambda column: series.index(column[1]))

    def factor(spread: float) -> float:
        return float(2 ** (spread * (rng.random() - rng.random())))

    shares, values = {one: factor(0.4) for one in series}, list[list[int | None]]()
    for _ in names:
        size = typical * factor(0.5)
        levels = {one: size * share * factor(0.9) for one, share in shares.items()}
        drawn = (levels[one] * factor(0.75) for _, one in columns)
        values.append([round(2 * x - 1.6 * typical if signed else x) for x in drawn])
    for row in rng.sample(values, blanks):
        row[rng.below(len(columns))] = None
    subject = f"Change in {subject[0].lower()}{subject[1:]}" if signed else subject
    return kind(
        rng.choice(_TITLES).format(subject, label.lower()),
        f"{unit}, net change" if signed else unit,
        label,
        tuple(sorted(names) if rng.chance(0.5) else names),
        tuple(columns),
        tuple(map(tuple, values)),
        typical,
        signed,
    )


def with_tags(rng: Rng, table: S) -> S:
    label, *words = rng.choice(_TAGS)
    values = rng.shuffled(words[row % 2] for row in range(len(table.names) + 2))
    return replace(table, tags=Tags(label, tuple(values[2:])))


def with_subtotals(rng: Rng, table: S, count: int) -> S:
    """One of them has a slip of the kind that people make."""
    ends = [0, *accumulate(rng.partition(len(table.names), count, 3))]
    spoilt, sections = (rng.below(count), rng.below(len(table.columns))), []
    for number, (name, (start, stop)) in enumerate(
        zip(rng.choice(_SECTIONS), pairwise(ends), strict=False)
    ):
        columns = zip(*table.values[start:stop], strict=True)
        terms = [[value for value in column if value is not None] for column in columns]
        require(min(map(len, terms)) > 1, "a subtotal has nothing to add")
        sums = (_slip(rng, t) if (number, p) == spoilt else sum(t) for p, t in enumerate(terms))
        sections.append(Section(name, range(start, stop), tuple(sums)))
    table = replace(table, sections=tuple(sections))
    require(table.signs_fit, "a subtotal is negative")
    return table


def _slip(rng: Rng, terms: list[int]) -> int:
    """A term left out, a carry lost or gained, a small miscount, or a bracket overlooked."""
    term, sign = rng.choice(terms), rng.choice((-1, 1))
    errors = [-term, 10 * sign, 10 * sign, 20 * sign, rng.between(1, 9) * sign]
    errors += [100 * sign] * (sum(terms) > 300) + [-2 * term] * 3 * (term < 0)
    error = rng.choice(errors)
    require(error, "the slip changes nothing")
    return sum(terms) + error


def with_notes(rng: Rng, table: S, remarks: int) -> S:
    """A correction in each column, further ones in two, and some notes that change nothing."""
    spots = []
    for column in (*table.columns, *rng.sample(table.columns, 2)):
        # Large figures are the ones that get checked.
        cells = [cell for cell in table.under(column) if cell not in spots]
        spots.append(max(rng.sample(cells, 2), key=lambda cell: cell.value))
    others = [cell for column in table.columns for cell in table.under(column) if cell not in spots]
    idle, notes = rng.sample(others, remarks), []
    for mark, cell in zip("abcdefghjkmn", sorted(spots + idle), strict=False):
        # A loss that is "overstated" could be taken either way.
        wording, sign = rng.choice([one for one in _CORRECTIONS if cell.value > 0 or not one[1]])
        amount = round(table.typical * rng.uniform(0.2, 1))
        if not sign:
            amount = max(1, cell.value + amount * rng.choice((-1, 1)))
        elif sign < 0 and not table.signed:
            amount = min(amount, cell.value * 2 // 3)
        said = (rng.choice(_REMARKS), 0, 0) if cell in idle else (wording, amount, sign)
        notes.append(Note(mark, cell.row, cell.place, *said))
    return replace(table, notes=tuple(notes))


def with_directory(rng: Rng, table: S, people: int, codes: int) -> S:
    """Each person has as many rows as another, give or take one, and each code has some."""
    label, names = rng.choice(_CODES), rng.sample(FIRST_NAMES.split(), people)
    keys = [f"{label[0]}{number}" for number in rng.sample(range(11, 60), codes)]
    owners = {key: names[place % people] for place, key in enumerate(keys)}
    own = [keys[person::people] for person in range(people)]
    turns = (divmod(row, people) for row in range(len(table.names)))
    tags = rng.shuffled(own[person][turn % len(own[person])] for turn, person in turns)
    directory = Directory(rng.choice(_ROLES), tuple(sorted(owners.items())))
    return replace(table, tags=Tags(label, tuple(tags)), directory=directory)
