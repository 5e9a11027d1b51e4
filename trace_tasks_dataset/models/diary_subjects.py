"""What a made-up diary or project can be about."""

from typing import NamedTuple


class Subject(NamedTuple):
    heading: str
    noun: str
    """What a lane is."""
    nouns: str
    lanes: tuple[str, ...]
    """Of eight letters at most, but for the days of the week."""
    titles: tuple[str, ...]
    """Of seven letters at most, which fit the shortest booking."""


DAY = "day"
FIRST_NAMES = (
    "Ada Amir Bea Bruno Carla Chen Dara Diego Elif Emeka Farah Felix Greta Hana Hugo Imani Ivan "
    "Jonas Kavya Kenji Lena Luis Maya Mateo Nadia Noor Omar Paula Priya Rafael Rosa Sami Sofia "
    "Tariq Tess Uma Viktor Wen Yara Zoe"
)
_LANES = {
    "people": FIRST_NAMES,
    "trees": "Alder Aspen Beech Birch Cedar Hazel Larch Maple Rowan Spruce Walnut Willow",
    "stars": "Altair Antares Capella Castor Deneb Lyra Orion Polaris Rigel Sirius Spica Vega",
    "rivers": "Amazon Danube Ganges Hudson Loire Mekong Niger Nile Rhine Tagus Volga Yukon",
    "birds": "Avocet Curlew Egret Falcon Heron Kestrel Osprey Petrel Plover Puffin Swift Tern",
    "days": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "short days": "Mon Tue Wed Thu Fri Sat Sun",
}
_DIARIES = """
Team calendar | person people | people | Review Sync Client Hiring Budget Design Demo Focus
Salon appointments | stylist stylists | people | Cut Colour Perm Wash Braids Styling Shave
Clinic diary | doctor doctors | people | Clinic Rounds Surgery Scans Calls Admin Visits
Tutoring sessions | tutor tutors | people | Algebra French Physics Essay Latin Biology Piano
Field service rota | engineer engineers | people | Install Repair Survey Service Quote Testing
Legal diary | lawyer lawyers | people | Hearing Client Filing Drafts Appeal Advice Probate
Trainer schedule | trainer trainers | people | Yoga Boxing Pilates Spin Weights Rowing Stretch
Guided tours | guide guides | people | Castle Harbour Market Gardens Caves Abbey Bridges
Meeting rooms | room rooms | trees | Sales Board Legal Finance Design Hiring Audit Payroll
Conference day | hall halls | stars | Keynote Panel Posters Demo Lecture Debate Pitches
Community centre | room rooms | rivers | Choir Chess Pottery Dance Bridge Crafts Judo Bingo
Boat hire | boat boats | birds | Charter Lesson Fishing Diving Cruise Survey Racing
Rehearsal rooms | studio studios | stars | Strings Brass Choir Jazz Drums Ballet Opera
Operating list | suite suites | Suite | Knee Hip Spine Hand Eye Sinus Hernia
Court bookings | court courts | Court | Juniors Seniors League Lesson Doubles Singles Club
Loading bays | bay bays | Bay | Timber Frozen Steel Parcels Paper Returns Grain
Production plan | line lines | Line | Bolts Hinges Gears Valves Springs Shafts Rivets
Lab bookings | lab labs | Lab | Assay Optics Cells Laser Soils Imaging Culture
Recording studios | studio studios | Studio | Podcast Vocals Mixing Advert Dubbing Edit Band
Vehicle pool | van vans | Van | Depot Airport Market Harbour Schools Stores Service
Pool lanes | lane lanes | Lane | Squad Lessons Public Diving Masters Schools Rehab
My week | day days | days | Gym Study Errands Work Choir Garden Reading Calls
Class timetable | day days | short days | Maths History Art Music Biology French Sport Drama
Hall hire this week | day days | days | Yoga Scouts Dance Market Karate Cinema Bingo
Work week | day days | short days | Review Sync Client Focus Travel Reports Hiring Demo
Lecture timetable | day days | days | Algebra Optics Logic Ethics Lab Seminar Coding
"""


def _subject(line: str) -> Subject:
    heading, nouns, lanes, titles = line.split(" | ")
    names = _LANES[lanes].split() if lanes in _LANES else [f"{lanes} {n}" for n in range(1, 10)]
    noun, plural = nouns.split()
    return Subject(heading, noun, plural, tuple(names), tuple(titles.split()))


DIARIES = tuple(map(_subject, _DIARIES.strip().splitlines()))

# Each in an order in which the work could be done.
_PROJECTS = """
Kitchen refit: Survey, Design, Strip out, Plumbing, Wiring, Plastering, Flooring, Cabinets,
 Worktops, Tiling, Painting, Handover.
Website launch: Brief, Research, Sitemap, Wireframes, Copy, Artwork, Front end, Back end, Content,
 Testing, Fixes, Launch.
Garden studio: Permit, Clear site, Footings, Drains, Frame, Roofing, Windows, Cladding, Insulation,
 Electrics, Decking, Inspection.
Trade fair: Budget, Book venue, Sponsors, Speakers, Programme, Publicity, Tickets, Catering,
 Signage, Stands, Rehearsal, Opening.
Book production: Outline, Draft, Editing, Figures, Rights, Cover, Layout, Index, Proofs, Printing,
 Binding, Delivery.
Field study: Proposal, Ethics, Protocol, Recruiting, Pilot, Interviews, Sampling, Coding, Analysis,
 Charts, Write-up, Submission.
Office move: Lease, Floor plan, Tenders, Fit-out, Cabling, Furniture, Servers, Packing, Removal,
 Unpacking, Cleaning, Move in.
Short film: Script, Funding, Casting, Locations, Costumes, Sets, Shooting, Editing, Effects, Music,
 Sound mix, Premiere.
New product: Concept, Costing, Drawings, Prototype, Trials, Tooling, Sourcing, Packaging, Assembly,
 Manuals, Training, Release.
Road repair: Survey, Notices, Diversion, Milling, Drainage, Kerbs, Base layer, Surfacing, Lighting,
 Markings, Signs, Reopening.
Museum show: Theme, Loans, Insurance, Design, Transport, Cases, Labels, Catalogue, Hanging,
 Lighting, Preview, Opening.
Data migration: Audit, Mapping, Backups, Schema, Scripts, Clean-up, Dry run, Load test, Transfer,
 Checks, Training, Cutover.
Boat refit: Haul out, Survey, Stripping, Hull repair, Engine, Wiring, Deck, Rigging, Varnish,
 Sails, Sea trial, Handover.
Stage play: Rights, Auditions, Reading, Set design, Blocking, Props, Set build, Costumes,
 Posters, Lighting, Dress run, Opening.
"""
PROJECTS = {
    heading.strip(): tuple(jobs.split(", "))
    for heading, jobs in (one.split(": ") for one in " ".join(_PROJECTS.split()).split(".")[:-1])
}
