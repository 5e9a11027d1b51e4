"""Find the one item that stands in the wrong section, and name it by the section that it matches.

From level 3 it differs from its neighbours in just one of colour, shape and badge, and the shop
has fewer colours, so that several sections nearly match it.
"""

from collections.abc import Iterator

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Edit, Solution
from trace_tasks_dataset.models.options import replaced
from trace_tasks_dataset.models.shop import Pack
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.shop_shelves import Shelves, place_id, tag_id

from . import _shop as shops

PHRASINGS = (
    "Which product is out of place?",
    "One item stands in the wrong section. What product is it?",
    "Find the item that was put back in the wrong place, and name it.",
    "Which product's section does the stray item belong in?",
    "A customer has changed their mind and put something back in the wrong spot, and I have to "
    "return it to its own section. What is it?",
)
HELD_OUT = (
    "Identify the line of which one unit is misplaced.",
    "A shelf scanner flags one misplaced unit. Report its product name.",
)


def _differences(first: Pack, second: Pack) -> int:
    return sum(mine != theirs for mine, theirs in zip(first, second, strict=True))


def _stray(shop: Shelves) -> tuple[int, int, Pack]:
    """Its section, its place there and its pack."""
    places = (
        (k, at, pack) for k, one in enumerate(shop.sections) for at, pack in enumerate(one.places)
    )
    return next((k, at, pack) for k, at, pack in places if pack and pack != shop.sections[k].pack)


def program(see: Trail, shop: Shelves) -> Solution:
    number, place, pack = _stray(shop)
    host = shop.sections[number]
    stray = see.look(
        "Find the item that is unlike its neighbours.", [place_id(host.name, place)], str, "compare"
    )
    stray.told(lambda: f"Among the {host.name} stands a {pack}{at(stray.only())}.")
    homes = see.look("Look at the sections.", shop.named, tag_id, name=str)
    home = homes.where("Keep the one with such packs.", lambda name: shop.named[name].pack == pack)
    return stray.answer("name", "So it is {result}.", home.only())


def _with(shop: Shelves, number: int, place: int, pack: Pack) -> Shelves:
    host = shop.sections[number]
    return shop.having(number, host._replace(places=replaced(host.places, place, pack)))


def _alike(shop: Shelves, pack: Pack, most: int) -> list[Pack]:
    return [one.pack for one in shop.sections if 0 < _differences(one.pack, pack) <= most]


def prior(rng: Rng, setting: Setting) -> Shelves:
    """Two of the host's own stay, so that they outnumber the stray."""
    shop = shops.prior(rng, setting)
    host = shop.sections[number := rng.below(len(shop.sections))]
    packs = _alike(shop, host.pack, setting["most_differences"])
    require(packs, "no pack is near enough")
    spare = host.places.count(host.pack) > 2
    place = rng.choice([at for at, pack in enumerate(host.places) if spare or not pack])
    return _with(shop, number, place, rng.choice(packs))


def other_strays(rng: Rng, shop: Shelves, query: Query) -> Iterator[Edit[Shelves]]:
    number, place, pack = _stray(shop)
    own = shop.sections[number].pack
    for other in rng.shuffled(_alike(shop, own, _differences(own, pack))):
        yield Edit(_with(shop, number, place, other), "replace_item", {})


TASK = question(
    name="illustrations_misplaced_item",
    scene=Shelves,
    program=program,
    sampler=Sampler(prior),
    edits=other_strays,
    answers=shops.EACH_COLUMN,
    groups=shops.BY_COLUMN,
    answer_type="text",
    annotation_type="bbox",
    marks="the item that is out of place",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=f"{shops.TAGS} All items of one product look alike, and unlike those of any other.",
    knobs=shops.KNOBS
    | {
        "colour_count": by_level((6,), (6,), (5,), (4,), (4,)),
        "most_differences": by_level((3,), (2,), (1,), (1,), (1,)),
    },
)
