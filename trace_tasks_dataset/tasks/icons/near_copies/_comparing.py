"""What the questions about near copies share: their rule, and the steps that compare badges."""

from collections import defaultdict
from collections.abc import Mapping

from trace_tasks_dataset.core.knobs import letters
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.near_copies import (
    SAMPLE,
    Badge,
    badge_id,
    design,
    mismatch,
    written,
)
from trace_tasks_dataset.models.near_copies_priors import COUNTS
from trace_tasks_dataset.programs import Things, Trail, at
from trace_tasks_dataset.scenes.near_copies import NearCopies

RULE = (
    "Badges match if one can be turned in the page to look exactly like the other. Flipping is not "
    "allowed."
)
LETTERS = {level: letters(count) for level, count in COUNTS.items()}

_NOTATION = (
    "Write the arms clockwise from the top, each as its pieces from the hub outward, with s for "
    "solid, e for empty and c for coloured."
)


def read(see: Trail, sheet: NearCopies) -> Things[str]:
    """Writes down every badge, and returns the letters."""
    shown = sheet.shown
    see.work("look", "Read the pieces of each badge.", None, map(badge_id, shown))
    see.tell(lambda: [_NOTATION, *(_reading(label, badge) for label, badge in shown.items())])
    return Things(see, list(sheet.lettered), badge_id, str)


def _reading(label: str, badge: Badge) -> str:
    name = "The sample" if label == SAMPLE else f"Badge {label}"
    return f"{name}{at(badge_id(label))} reads {written(badge)}."


def matching(badges: Things[str], sheet: NearCopies, wanted: Badge) -> Things[str]:
    """Those that can be turned into the wanted one."""
    lettered = sheet.lettered

    def fit(label: str) -> str:
        wrong = mismatch(wanted, lettered[label])
        verdict = f"still differs in {wrong} piece(s)" if wrong else "fits exactly"
        return f"At its best turn, {label} {verdict}."

    say = "Keep the badges that some turn makes the same as that."
    return badges.where(say, lambda one: design(lettered[one]) == design(wanted), "compare", fit)


def aligned(see: Trail, sheet: NearCopies) -> dict[str, Badge]:
    """By letter, a spelling that is the same for all turns of a badge."""
    drawn, say = sheet.lettered, "Turn each badge so that its spelling is alphabetically first."
    designs = {label: design(badge) for label, badge in drawn.items()}
    designs = see.work("transform", say, designs, map(badge_id, drawn), unworked=drawn)
    see.tell(lambda: [f"Turned, {label} reads {written(one)}." for label, one in designs.items()])
    return designs


def grouped(see: Trail, designs: Mapping[str, Badge]) -> list[list[str]]:
    groups = defaultdict(list)
    for label, badge in designs.items():
        groups[badge].append(label)
    see.work("group", "Sort equal spellings into groups.", None, map(badge_id, designs))
    see.tell(lambda: f"The groups are: {'; '.join(map(listing, groups.values()))}.")
    return list(groups.values())


def in_groups_of(see: Trail, sheet: NearCopies, size: int, say: str) -> Things[str]:
    """The badges whose design is shown just so many times."""
    badges, groups = read(see, sheet), grouped(see, aligned(see, sheet))
    kept = {label for group in groups if len(group) == size for label in group}
    return badges.where(say, kept.__contains__)
