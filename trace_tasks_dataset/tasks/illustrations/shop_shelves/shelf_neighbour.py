"""Name the product that stands so many sections across and so many shelves from another.

From level 3 the start is not named: it is the dearest product on the shelf of a named one.
"""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.models.invoice import money
from trace_tasks_dataset.programs import Groups, Sampler, Trail, at, question
from trace_tasks_dataset.programs.telling import spoken
from trace_tasks_dataset.scenes.shop_shelves import Shelves, tag_id

from . import _shop as shops

PHRASINGS = (
    "What is {steps} from {start}?",
    "Find {start}, and go {steps}. Which product is there?",
    "Name the product that stands {steps} from {start}.",
    "Which product do you reach by moving {steps} from {start}?",
    "An assistant told me over the phone that the thing I want is {steps} from {start}, but I "
    "missed its name. What product was meant?",
)
HELD_OUT = (
    "Identify the line situated {steps} from {start}.",
    "A picking robot travels {steps} from {start}. Report what it arrives at.",
)


def program(
    see: Trail, shop: Shelves, product: str, across: int, down: int, dearest: bool
) -> Solution:
    see.look('Find "{product}".', [product], tag_id, name=str).listed()
    row, column = shop.place_of(product)
    if dearest:
        prices = {section.name: section.cents for section in shop.shelf(row + 1)}
        shelf = see.look("Read the prices on its shelf.", prices, tag_id, name=str)
        shelf.listed(lambda name: f"{name}{at(tag_id(name))} for {money(prices[name])}")
        column = shop.place_of(shelf.pick("Find the dearest.", prices.__getitem__).only())[1]
    require(0 <= column + across < shop.columns and 0 <= row + down < shop.rows, "off the shelves")
    passed, found = (shop.shelf(k + 1)[column + across].name for k in (row, row + down))
    see.look("Go along the shelf.", [passed], tag_id, "trace", str).listed()
    there = see.look("Then change shelves.", [found], tag_id, "trace", str).listed()
    return there.answer("name", "So the product is {result}.", found)


def words(shop: Shelves, product: str, across: int, down: int, dearest: bool) -> dict[str, str]:
    along = spoken(f"{abs(across)} section(s) {'right' if across > 0 else 'left'}")
    shelves = (
        f"{abs(down)} {'shelves' if abs(down) > 1 else 'shelf'} {'down' if down > 0 else 'up'}"
    )
    start = "the product with the highest printed price on the shelf of " * dearest
    return {"steps": f"{along} and {shelves}", "start": f'{start}"{product}"'}


def _ways(count: int) -> list[int]:
    return [step for step in range(1 - count, count) if step]


def part_of_the_alphabet(shop: Shelves, name: Answer) -> int:
    """Not its column, which long moves would force to be an outer one."""
    return 4 * sorted(shop.named).index(str(name)) // len(shop.named)


TASK = question(
    name="illustrations_shelf_neighbour",
    scene=Shelves,
    program=program,
    sampler=Sampler(shops.prior),
    operands={
        "product": lambda shop: shop.named,
        "across": lambda shop: _ways(shop.columns),
        "down": lambda shop: _ways(shop.rows),
        "dearest": lambda shop: (False, True),
    },
    words=words,
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=Groups(part_of_the_alphabet, shops.EXAMPLES),
    answer_type="text",
    annotation_type="bbox",
    marks="the tag of the product that you reach, with any offer",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=shops.TAGS,
    knobs={
        "shelf_count": by_level((2,), (3,), (4,), (4,), (5,)),
        "dearest": by_level((False,), (False,), (True,), (True,), (True,)),
    },
)
