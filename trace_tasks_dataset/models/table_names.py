"""Titles, axis labels and the names of categories and series. The data are made up."""

from collections.abc import Iterable
from typing import NamedTuple

from ..core.knobs import letters
from ..core.rng import Rng

# The subject, the value axis's label, and four series. No series is named after a colour.
_SUBJECTS = (
    ("Bike rentals", "Rentals", ("Road", "Cargo", "Folding", "Tandem")),
    ("Museum visits", "Visitors", ("Adults", "Children", "Students", "Seniors")),
    ("Library loans", "Books lent", ("Fiction", "History", "Science", "Poetry")),
    ("Ticket sales", "Tickets sold", ("Drama", "Comedy", "Opera", "Dance")),
    ("Power output", "Energy (MWh)", ("Solar", "Wind", "Hydro", "Biomass")),
    ("Recycling", "Weight (tonnes)", ("Paper", "Glass", "Metal", "Plastic")),
    ("Grain harvest", "Harvest (tonnes)", ("Barley", "Oats", "Rye", "Millet")),
    ("Support requests", "Requests", ("Phone", "Email", "Chat", "Walk-in")),
    ("Bird sightings", "Birds counted", ("Herons", "Swifts", "Finches", "Owls")),
    ("Freight volume", "Containers", ("Rail", "Truck", "Barge", "Ship")),
    ("Course sign-ups", "Learners", ("Pottery", "Coding", "Cooking", "Drawing")),
    ("Device repairs", "Repairs", ("Laptops", "Phones", "Tablets", "Cameras")),
    ("Bakery orders", "Orders", ("Bagels", "Muffins", "Pies", "Scones")),
    ("Court bookings", "Hours booked", ("Tennis", "Squash", "Netball", "Padel")),
)
# At most five letters each, so that the densest chart has room for them.
_PLACES = {
    "City": "Oslo Lima Rome Bern Doha Riga Baku Cairo Paris Tokyo Seoul Quito Dubai Accra Hanoi "
    "Perth Miami Porto",
    "District": "Oak Elm Ash Pine Birch Cedar Maple Alder Aspen Beech Larch Holly Rowan Yew Fir "
    "Palm Fern Reed",
    "Area": "Bay Hill Lake Park Port Mill Glen Ford Dale Cove Ridge Marsh Brook Cliff Grove Heath "
    "Moor Dune",
}
_LETTERED = ("Site", "Branch", "Region", "District", "Zone")
_PERIODS = {
    "Year": [str(year) for year in range(1995, 2025)],
    "Week": [f"W{week}" for week in range(1, 53)],
    "Month": ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"],
}


class Names(NamedTuple):
    title: str
    value_label: str
    category_label: str
    categories: tuple[str, ...]
    series: tuple[str, ...]

    @property
    def timed(self) -> bool:
        return self.category_label in _PERIODS


def any_names(rng: Rng, categories: int, series: int) -> Names:
    """Places, or less often times."""
    if rng.chance(1 / 3):
        return time_names(rng, categories, series)
    label = rng.choice(tuple(_PLACES))
    return _names(rng, label, rng.sample(_PLACES[label].split(), categories), series)


def lettered_names(rng: Rng, categories: int, series: int) -> Names:
    """The categories are the option letters."""
    return _names(rng, rng.choice(_LETTERED), letters(categories), series)


def time_names(rng: Rng, categories: int, series: int) -> Names:
    """Consecutive years, weeks or months."""
    label = rng.choice([label for label, names in _PERIODS.items() if len(names) >= categories])
    first = rng.between(0, len(_PERIODS[label]) - categories)
    return _names(rng, label, _PERIODS[label][first : first + categories], series)


def _names(rng: Rng, label: str, categories: Iterable[str], series: int) -> Names:
    subject, value_label, kinds = rng.choice(_SUBJECTS)
    title = f"{subject} by {label.lower()}"
    return Names(title, value_label, label, tuple(categories), tuple(rng.sample(kinds, series)))
