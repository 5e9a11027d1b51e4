"""What a made-up whole can be, and the parts that it can be split into."""

from ..core.rng import Rng
from .table_subjects import PLACES

_SUBJECTS = """
Power generated | source | GWh | Solar Wind Hydro Gas Coal Nuclear Biomass Tidal Oil
Waste collected | material | tonnes | Paper Glass Metal Plastic Textiles Food Wood Rubble Garden
Library loans | subject | loans | Fiction History Science Poetry Travel Crime Art Cookery Comics
Club spending | purpose | euros | Wages Rent Energy Travel Upkeep Kit Insurance Catering Prizes
Daily journeys | mode | trips | Bus Tram Metro Ferry Taxi Car Bicycle Walking Train
Farmland | crop | hectares | Wheat Barley Oats Rye Maize Potatoes Beans Flax Beet
Fish landed | species | kg | Cod Herring Mackerel Haddock Sole Hake Plaice Whiting Sprat
Fruit picked | kind | crates | Apples Pears Cherries Quinces Figs Peaches Grapes Apricots Melons
Enrolment | faculty | students | Law Medicine Arts Science Business Music Nursing Design Teaching
Tickets sold | genre | tickets | Drama Comedy Opera Dance Cabaret Jazz Folk Circus Musicals
Repairs | device | repairs | Laptops Phones Tablets Cameras Printers Routers Watches Consoles
Birds counted | group | birds | Herons Swifts Finches Owls Geese Ducks Gulls Waders Crows
Exports | product | tonnes | Timber Steel Grain Cement Paper Fruit Wool Salt Sugar
Employment | sector | jobs | Retail Health Finance Building Farming Tourism Mining Transport
Hall bookings | sport | hours | Tennis Squash Netball Judo Fencing Yoga Hockey Boxing Archery
Bakery sales | item | items | Bagels Muffins Pies Scones Loaves Tarts Buns Cookies Rolls
Website visits | channel | visits | Search Direct Social Referral Email Video Adverts Apps
Trees planted | species | trees | Oak Birch Pine Alder Beech Rowan Willow Hazel Spruce
Support requests | topic | requests | Billing Login Delivery Returns Setup Faults Upgrades Privacy
Meals served | dish | meals | Pasta Curry Salad Stew Wraps Soup Pizza Noodles Risotto
Shop revenue | department | dollars | Toys Books Garden Shoes Kitchen Sports Beauty Tools Grocery
Clinic visits | service | visits | Dental Physio Hearing Vaccines Skin Diet Eyes Maternity
Lessons given | language | lessons | Spanish French German Arabic Hindi Korean Italian Swahili
Volunteer time | activity | hours | Tutoring Gardening Driving Cooking Repairs Visiting Events Admin
"""
_ROWS = [line.split(" | ") for line in _SUBJECTS.strip().splitlines()]
_LOCAL_PLACES = ("District", "Area", "Town", "Region", "City")
_TITLES = ("{} by {}", "{}, share by {}", "{}: breakdown by {}", "{} by {} (%)")


def subject(rng: Rng, parts: int) -> tuple[str, str, tuple[str, ...]]:
    """A title, a unit, and the names of so many kinds or places."""
    whole, split_by, unit, kinds = rng.choice(_ROWS)
    names = tuple(kinds.split())
    if rng.chance(0.25):
        place = rng.choice(_LOCAL_PLACES)
        split_by, names = place.lower(), PLACES[place]
    return rng.choice(_TITLES).format(whole, split_by), unit, tuple(rng.sample(names, parts))


def periods(rng: Rng, count: int) -> list[str]:
    """Years, or one quarter of them, evenly spaced and in order."""
    stride, last = rng.choice((1, 1, 2, 5, 10)), rng.between(2010, 2024)
    quarter = f"Q{rng.between(1, 4)} " * rng.chance(0.2)
    return [f"{quarter}{last - stride * back}" for back in reversed(range(count))]
