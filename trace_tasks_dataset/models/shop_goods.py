"""What a grocer sells, shelf by shelf. There are no brands."""

from typing import NamedTuple


class Department(NamedTuple):
    unit: str
    packs: tuple[str, ...]
    sizes: tuple[int, ...]
    cents_a_kilo: int
    """Or a litre, for a middling product."""
    goods: tuple[str, ...]


def _department(
    unit: str, packs: str, sizes: tuple[int, ...], cents: int, goods: str
) -> Department:
    return Department(unit, tuple(packs.split()), sizes, cents, tuple(goods.split(", ")))


DEPARTMENTS = (
    _department(
        "ml", "bottle carton", (330, 500, 750, 1000, 1500, 2000), 240,
        "Apple juice, Lemonade, Cola, Iced tea, Still water, Ginger ale, Oat milk, Grape juice",
    ),
    _department(
        "g", "box bag", (250, 375, 500, 750, 1000), 680,
        "Corn flakes, Muesli, Oats, Granola, Cocoa, Coffee, Rice puffs, Bran",
    ),
    _department(
        "g", "jar", (150, 200, 250, 340, 400, 450), 1050,
        "Honey, Plum jam, Marmalade, Nut butter, Mustard, Pesto, Chutney, Tahini",
    ),
    _department(
        "g", "tin jar", (200, 300, 400, 600, 800), 420,
        "Tomatoes, Chickpeas, Sweetcorn, Peaches, Tuna, Lentils, Olives, Beans",
    ),
    _department(
        "g", "bag box", (250, 400, 500, 1000, 1500, 2000), 330,
        "Flour, Sugar, Rice, Pasta, Couscous, Raisins, Barley, Noodles",
    ),
    _department(
        "ml", "flask bottle", (250, 400, 500, 750, 1000), 560,
        "Shampoo, Dish soap, Bleach, Hand wash, Polish, Bath foam, Softener, Mouthwash",
    ),
    _department(
        "ml", "bottle flask", (150, 250, 300, 500, 750), 880,
        "Olive oil, Vinegar, Soy sauce, Ketchup, Sesame oil, Syrup, Dressing, Hot sauce",
    ),
    _department(
        "g", "bag box", (100, 125, 150, 200, 250, 400), 1150,
        "Crackers, Pretzels, Popcorn, Cookies, Peanuts, Wafers, Toffees, Crisps",
    ),
)  # fmt: skip
COLOURS = ("red", "blue", "green", "yellow", "purple", "brown")
BADGES = ("band", "disc", "diamond", "stripes")
