"""What a made-up table can be about."""

from typing import NamedTuple

MOST_LETTERS = 9
"""In the name of a series or a category, which the layouts keep room for."""


class Subject(NamedTuple):
    title: str
    value_label: str
    series: tuple[str, ...]
    """At least four. None is named after a colour, or is also the name of a category."""


_SUBJECTS = """
Bike rentals | Rentals | Road, Cargo, Folding, Tandem, Electric
Museum visits | Visitors | Adults, Children, Students, Seniors, Members
Library loans | Books lent | Fiction, History, Science, Poetry, Travel
Ticket sales | Tickets sold | Drama, Comedy, Opera, Dance, Cabaret
Power output | Energy (MWh) | Solar, Wind, Hydro, Biomass, Tidal
Recycling | Weight (tonnes) | Paper, Glass, Metal, Plastic, Textiles
Grain harvest | Harvest (tonnes) | Barley, Oats, Rye, Millet, Wheat
Support requests | Requests | Phone, Email, Chat, Walk-in, Web form
Bird sightings | Birds counted | Herons, Swifts, Finches, Owls, Geese
Freight volume | Containers | Rail, Truck, Barge, Ship
Course sign-ups | Learners | Pottery, Coding, Cooking, Drawing, Sewing
Device repairs | Repairs | Laptops, Phones, Tablets, Cameras, Printers
Bakery orders | Orders | Bagels, Muffins, Pies, Scones, Loaves
Court bookings | Hours booked | Tennis, Squash, Netball, Padel
Revenue | Revenue ($ thousands) | Hardware, Software, Services, Licences
Operating costs | Cost (EUR thousands) | Wages, Rent, Energy, Transport, Upkeep
Water use | Volume (megalitres) | Homes, Farms, Industry, Offices
Website traffic | Sessions (thousands) | Search, Direct, Social, Referral
New subscribers | Subscribers | Basic, Plus, Family, Premium, Trial
Clinic visits | Patients seen | Dental, Eye care, Physio, Hearing
Fish landed | Catch (kg) | Cod, Herring, Mackerel, Haddock, Sole
Fruit picked | Crates | Apples, Pears, Cherries, Quinces, Figs
Homes completed | Dwellings | Flats, Terraced, Detached, Cabins
Vehicle sales | Units sold | Petrol, Diesel, Hybrid, Electric
Hotel stays | Nights booked | Single, Double, Suite, Dormitory
Drinks served | Cups | Coffee, Tea, Cocoa, Juice, Soup
Parcels handled | Parcels (hundreds) | Standard, Express, Overnight, Returns
Emissions | Carbon dioxide (kt) | Heating, Traffic, Industry, Waste
Seedlings planted | Seedlings | Conifers, Shrubs, Climbers, Grasses
Volunteer time | Hours given | Tutoring, Gardening, Driving, Cooking
Research grants | Funding ($ thousands) | Physics, Biology, Geology, Medicine
Faults reported | Reports | Lighting, Paving, Drains, Signs
Daily journeys | Trips (hundreds) | Bus, Tram, Metro, Ferry, Taxi
Pet adoptions | Animals rehomed | Cats, Dogs, Rabbits, Parrots
Insect survey | Specimens | Beetles, Moths, Bees, Ants, Wasps
Data transferred | Traffic (TB) | Video, Audio, Backups, Games
Factory output | Items made | Chairs, Tables, Shelves, Desks, Stools
Job openings | Vacancies | Retail, Health, Finance, Building
Instruments hired | Hires | Violins, Flutes, Cellos, Drums, Guitars
Dairy production | Output (tonnes) | Cheese, Butter, Yoghurt, Milk
Lab tests run | Samples | Soil, Water, Air, Food
Advertising spend | Spend ($ hundreds) | Radio, Print, Online, Outdoor
Distance covered | Distance (km) | Walking, Running, Cycling, Rowing
School meals | Meals served | Pasta, Curry, Salad, Stew, Wraps
"""
SUBJECTS = tuple(
    Subject(title, label, tuple(series.split(", ")))
    for title, label, series in (line.split(" | ") for line in _SUBJECTS.strip().splitlines())
)

_PLACES = {
    "City": "Oslo Lima Rome Bern Doha Riga Baku Cairo Paris Tokyo Seoul Quito Dubai Accra Hanoi "
    "Perth Miami Porto Nairobi Toronto Lisbon Mumbai Jakarta Dublin Helsinki Santiago Auckland",
    "Country": "Kenya Chile Japan Norway Brazil Canada India Ghana Spain Poland Mexico Vietnam "
    "Egypt Peru Finland Morocco Portugal Thailand Ireland Nepal Uruguay Greece",
    "District": "Oak Elm Ash Pine Birch Cedar Maple Alder Aspen Beech Larch Holly Rowan Yew Fir "
    "Palm Fern Reed Willow Juniper",
    "Area": "Bay Hill Lake Park Port Mill Glen Ford Dale Cove Ridge Marsh Brook Cliff Grove Heath "
    "Moor Dune",
    "Town": "Ashby Millford Oakham Redcliff Stoke Westbury Kirkby Langdon Norwood Elmstead Fairlee "
    "Hexley Brayford Coldwell Dunmere Eastwick Thorpe Yarwell",
    "Branch": "Central Harbour Airport Uptown Riverside Market Station Campus Hillside Lakeside "
    "Midtown Parkway Quayside Bridge Castle Meadow Westgate Eastgate",
    "State": "Ohio Texas Utah Iowa Maine Oregon Nevada Idaho Kansas Alaska Vermont Arizona Montana "
    "Florida Colorado Michigan Nebraska Wyoming",
    "Region": "North South East West Central Coast Islands Uplands Valley Delta Plains Border",
}
PLACES = {label: tuple(names.split()) for label, names in _PLACES.items()}
LETTERED = ("Site", "Branch", "Region", "District", "Zone", "Team", "Sector", "Unit")

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_SHORT_MONTHS = tuple(month[:3] for month in _MONTHS.split())
PERIODS = (
    ("Year", tuple(str(year) for year in range(1995, 2025))),
    ("Year", tuple(str(year) for year in range(2005, 2025))),
    ("Year", tuple(f"{year}/{(year + 1) % 100:02}" for year in range(2000, 2024))),
    ("Week", tuple(f"W{week}" for week in range(1, 53))),
    ("Month", _SHORT_MONTHS),
    ("Month", tuple(_MONTHS.split())),
    ("Month", tuple(f"{month} {year}" for year in range(2019, 2025) for month in _SHORT_MONTHS)),
    ("Quarter", tuple(f"Q{part} {year}" for year in range(2015, 2025) for part in range(1, 5))),
    ("Day", tuple(day[:3] for day in _DAYS.split())),
    ("Day", tuple(_DAYS.split())),
    ("Day", tuple(f"{day} May" for day in range(1, 32))),
)
