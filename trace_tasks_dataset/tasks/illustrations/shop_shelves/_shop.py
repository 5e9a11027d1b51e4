"""What the tasks on shop shelves share."""

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.models.invoice import money
from trace_tasks_dataset.models.shop import Section, any_shop
from trace_tasks_dataset.models.shop_goods import COLOURS
from trace_tasks_dataset.programs import Groups, Setting, at
from trace_tasks_dataset.scenes.shop_shelves import Shelves, tag_id

TAGS = "Each tag belongs to the section just above it."
BUNDLES = 'A bundle such as "3 for 2" is three items for the price of two.'
EXAMPLES = ("Cream soda", "Semolina", "Apricots")
COLUMNS = by_level(4, 4, 5, 6, 6)
KNOBS = {"shelf_count": by_level((2,), (3,), (3,), (4,), (5,))}
BY_COLUMN = Groups(lambda shop, name: shop.place_of(str(name))[1], EXAMPLES)
EACH_COLUMN = {level: tuple(range(count)) for level, count in COLUMNS.items()}
_OFFERS = by_level(0.0, 0.25, 0.35, 0.5, 0.6)


def prior(rng: Rng, setting: Setting) -> Shelves:
    level, colours = setting.level, setting.knobs.get("colour_count", len(COLOURS))
    shop = any_shop(rng, setting["shelf_count"], COLUMNS[level], _OFFERS[level], colours)
    return Shelves(shop.columns, shop.sections)


def priced(section: Section) -> str:
    offer = f" with {section.offer}" * bool(section.offer)
    price = f"{money(section.cents)} for {section.size_in_words}"
    return f"{section.name}{at(tag_id(section.name))} is {price}{offer}"
