"""What the tasks on the town map share."""

from dataclasses import fields, replace
from itertools import pairwise

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.models.town import Leg, Spot
from trace_tasks_dataset.models.town_priors import any_town, any_walk
from trace_tasks_dataset.programs import Groups, Setting, Things, Trail, at
from trace_tasks_dataset.scenes.town_map import TownMap, junction_id

KNOBS = {
    "rows": by_level((3,), (4,), (4,), (6,), (7,)),
    "columns": by_level((4,), (4, 5), (6,), (6,), (7,)),
}
ROUTES = KNOBS | {"route_length": by_level((8, 10), (13, 16), (20, 24), (30, 34), (42, 46))}
BY_QUARTER = Groups(lambda town, name: town.quarter_of(name), ("Theatre", "Chemist", "Lido"))
QUARTERS = dict.fromkeys(LEVELS, span(0, 3))
ON_THE_PAGE = {(0, -1): "up", (1, 0): "right", (0, 1): "down", (-1, 0): "left"}
YOUR_OWN = "Left and right are the walker's own."


def town_of(rng: Rng, setting: Setting, one_way: float = 0, built: float = 0.7) -> TownMap:
    town = any_town(rng, setting["rows"], setting["columns"], one_way, built)
    return TownMap(*(getattr(town, field.name) for field in fields(town)))


def with_route(rng: Rng, setting: Setting) -> TownMap:
    town = town_of(rng, setting, built=0.55)
    return replace(town, route=any_walk(rng, town, setting["route_length"]))


def pointed(spot: Spot) -> str:
    return f"the junction{at(junction_id(spot), needed=True)}"


def follow_the_route(see: Trail, town: TownMap) -> Things[Leg]:
    say = "Follow the route from Start, a square at a time."
    legs = see.look(say, pairwise(town.route), lambda leg: junction_id(leg[1]), "trace")
    return legs.told(lambda: f"It sets out from {pointed(town.route[0])}.")
