"""What invoices and forms are about. Firms, people and places are put together at random."""

from collections.abc import Callable
from typing import NamedTuple

from ..core.rng import Rng

# Each trade's goods, with their usual prices in whole units.
_GOODS = {
    "Office Supply": "Copy paper ream 7, Toner cartridge 58, Ring binder 5, Desk lamp 34, "
    "Stapler 12, Gel pen pack 9, Whiteboard 46, Label roll 14, Filing tray 8, Monitor stand 29, "
    "Envelope box 17, Wall planner 11",
    "Hardware": "Claw hammer 19, Wood screw box 8, Masking tape 5, Tape measure 24, Hinge set 11, "
    "Drill bit set 27, Paint roller 9, Step ladder 72, Work gloves 7, Padlock 14, Wood glue 6, "
    "Hand saw 22",
    "Catering": "Sandwich platter 38, Fruit bowl 21, Coffee urn 32, Soup kettle 44, Cheese board "
    "36, Salad tray 26, Pastry box 18, Juice jug 9, Linen hire 12, Quiche 16, Carrot cake 24, "
    "Bread basket 8",
    "Nurseries": "Potting compost 9, Olive tree 64, Lavender pot 7, Bark mulch 11, Garden hose 28, "
    "Clay planter 23, Pruning shears 19, Trellis panel 31, Bulb mix 8, Lawn seed 15, Rose bush 17, "
    "Watering can 13",
    "Cycles": "Inner tube 7, Brake pad set 16, Chain 24, Saddle 39, Bar tape 14, Front lamp 27, "
    "Road tyre 33, Pedal pair 29, Gear cable 6, Floor pump 36, Mudguard 18, Bottle cage 9",
    "Print Works": "Poster print 14, Vinyl banner 56, Flyer bundle 32, Business cards 24, Booklet "
    "7, Canvas print 43, Sticker sheet 5, Menu card 6, Desk calendar 12, Foam sign 27, Postcard "
    "pack 16, Photo book 35",
    "Electronics": "Network switch 48, Patch cable 6, Webcam 42, Keyboard 31, Wireless mouse 19, "
    "Memory card 15, Power strip 17, Headset 37, Laptop sleeve 22, Wall charger 13, Card reader "
    "11, Docking hub 68",
    "Lab Supply": "Glass beaker 8, Pipette tips 21, Safety goggles 11, Petri dish pack 14, "
    "Thermometer 18, Filter paper 9, Test tube rack 13, Lab coat 29, Buffer solution 24, Slide "
    "box 7, Wash bottle 5, Hot plate 86",
    "Coffee Roasters": "House blend bag 14, Decaf bag 15, Paper cup sleeve 7, Oat milk case 22, "
    "Vanilla syrup 9, Filter pack 6, Milk jug 17, Cocoa tin 12, Tamper 26, Descaler 11, Green tea "
    "box 8, Hand grinder 47",
    "Textiles": "Bath towel 13, Cotton sheet 27, Wool blanket 54, Pillow case 7, Table runner 16, "
    "Apron 14, Curtain pair 62, Cushion cover 11, Napkin set 18, Door mat 21, Duvet cover 43, "
    "Oven mitt 6",
    "Sports": "Match ball 28, Training bib 5, Cone set 14, Yoga mat 23, Jump rope 9, Goal net 67, "
    "Kit bag 32, Whistle 6, Shin guards 13, Stopwatch 18, Swim cap 7, Kettlebell 37",
    "Art Materials": "Sketch pad 9, Acrylic set 26, Sable brush 14, Easel 58, Charcoal box 7, "
    "Stretched canvas 17, Palette knife 6, Ink bottle 8, Pastel set 22, Varnish 12, Cutting mat "
    "19, Modelling clay 11",
}
GOODS = {
    trade: [(name, int(price)) for name, _, price in (g.rpartition(" ") for g in text.split(", "))]
    for trade, text in _GOODS.items()
}
TRADES = tuple(GOODS)

_STEMS = "Alder Bram Cald Dun Elms Farn Gars Hart Ives Kest Lang Marl Nor Orm Pen Quar Rud Sel Tarn"
_ENDS = "wick mere holt by stow combe dale cott ridge brook thorn vane"
_GIVEN = (
    "Ada Amir Bea Chen Dara Emeka Farah Goran Hana Ines Jonas Kiran Lena Mateo Nadia Omar Priya "
    "Rosa Sami Tomas Uma Vera Wen Yusuf Zoe"
)
_JOBS = (
    "Nurse Baker Teacher Welder Architect Florist Surveyor Librarian Plumber Chemist Translator "
    "Carpenter Dentist Tailor Designer Bookkeeper Mechanic Optician"
)
_HANDLES = "fern otter maple comet heron pixie amber cedar robin tango quartz birch wren ember"
_FIRMS = "Ltd Studio Group Works Foods Motors Clinic Media"
_ROADS = "Road Lane Street Avenue Way Close"
_TOWNS = ("{}", "{}", "{} Bay", "{} Cross", "East {}", "Port {}", "{} Hill", "New {}")
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def _any(rng: Rng, words: str) -> str:
    return rng.choice(words.split())


def proper_name(rng: Rng) -> str:
    return _any(rng, _STEMS) + _any(rng, _ENDS)


def person(rng: Rng) -> str:
    return f"{_any(rng, _GIVEN)} {proper_name(rng)}"


def firm(rng: Rng) -> str:
    return f"{proper_name(rng)} {_any(rng, _FIRMS)}"


def street(rng: Rng) -> str:
    return f"{rng.between(2, 98)} {proper_name(rng)} {_any(rng, _ROADS)}"


def town(rng: Rng) -> str:
    return rng.choice(_TOWNS).format(proper_name(rng))


def _phone(rng: Rng) -> str:
    """In the range that is kept for fiction."""
    return f"{rng.between(201, 989)}-555-01{rng.below(100):02}"


def _email(rng: Rng) -> str:
    return f"{_any(rng, _HANDLES)}{rng.between(2, 99)}@example.{_any(rng, 'org com net')}"


def _birthday(rng: Rng) -> str:
    return f"{rng.between(1, 28)} {rng.choice(MONTHS)} {rng.between(1948, 2004)}"


def _reference(rng: Rng) -> str:
    return f"{rng.choice('ACEHKMRT')}{rng.choice('DFNPVX')}-{rng.between(1000, 9999)}"


class Detail(NamedTuple):
    """Something that a form asks of a person."""

    labels: tuple[str, ...]
    paraphrase: str
    made: Callable[[Rng], str]
    shared: bool = False
    """Whether two people may well have the same."""


DETAILS = {
    "name": Detail(("Name", "Full name"), "name", person),
    "birth": Detail(("DOB", "Born on"), "date of birth", _birthday),
    "job": Detail(("Occupation", "Job title"), "line of work", lambda rng: _any(rng, _JOBS)),
    "firm": Detail(("Company", "Employer"), "organisation", firm, True),
    "street": Detail(("Street", "Street, no."), "house number and road", street, True),
    "town": Detail(("City", "Town"), "municipality", town, True),
    "postcode": Detail(
        ("ZIP", "Postcode"), "postal code", lambda rng: str(rng.between(10000, 98999)), True
    ),
    "phone": Detail(("Phone", "Tel.", "Mobile"), "telephone number", _phone, True),
    "email": Detail(("Email", "E-mail"), "electronic mail address", _email),
    "account": Detail(("Customer ID", "Client no."), "customer reference", _reference),
}


class Purpose(NamedTuple):
    title: str
    roles: tuple[str, ...]
    """The third may be one of the other two."""
    choice: tuple[str, ...]
    """A label, and then the options to tick."""


_PURPOSES = """
Parcel Dispatch Form; Sender, Recipient, Payer; Service, Economy, Standard, Express
Vehicle Transfer Notice; Seller, Buyer, Keeper; Fuel, Petrol, Diesel, Electric
Tenancy Application; Tenant, Co-tenant, Bill payer; Lease, Monthly, Yearly, Open
Insurance Claim Form; Claimant, Driver, Policy holder; Damage, Glass, Body, Engine
Course Enrolment Form; Student, Sponsor, Fee payer; Sessions, Morning, Evening, Weekend
Building Permit Request; Owner, Contractor, Site contact; Work, Repair, Extension, Roofing
Pet Boarding Form; Owner, Carer, Collector; Animal, Dog, Cat, Rabbit
Gift Subscription Order; Giver, Reader, Billing contact; Edition, Print, Digital, Audio
Hall Booking Form; Organiser, Caterer, Key holder; Room, Studio, Gallery, Terrace
Equipment Loan Form; Borrower, Supervisor, Collector; Period, Day, Week, Month
Mooring Application; Skipper, Boat owner, Account holder; Berth, Pontoon, Buoy, Quay
Market Stall Request; Trader, Assistant, Licensee; Goods, Food, Crafts, Plants
"""
PURPOSES = tuple(
    Purpose(title, tuple(roles.split(", ")), tuple(choice.split(", ")))
    for title, roles, choice in (line.split("; ") for line in _PURPOSES.strip().splitlines())
)
COMMON_CHOICES = (
    ("Payment", "Card", "Cash", "Transfer"),
    ("Reply by", "Letter", "Text", "Call"),
    ("Applied before", "Yes", "No"),
    ("Receipt", "Paper", "Online"),
    ("Language", "English", "Spanish", "French"),
)
