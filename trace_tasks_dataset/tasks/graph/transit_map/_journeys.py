"""What the tasks on the metro map share."""

from collections.abc import Iterator
from itertools import product

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Edit
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.transit_priors import any_network
from trace_tasks_dataset.programs import Setting, Trail
from trace_tasks_dataset.programs.task import Query
from trace_tasks_dataset.scenes.transit_map import TransitMap, station_id

CHANGING = "Trains run both ways and call at every station. You can change lines only at a station."
KNOBS = {
    "line_count": by_level((4,), (5,), (6,), (7,), (7,)),
    "line_length": by_level((4,), (5,), (6,), (7,), (10,)),
}
_SIZES = by_level((5, 5), (6, 5), (6, 7), (8, 7), (8, 9))


def prior(rng: Rng, setting: Setting, *, sparse: bool = False) -> TransitMap:
    size, count, length = _SIZES[setting.level], setting["line_count"], setting["line_length"]
    network = any_network(rng, size, count, length, sparse=sparse)
    return TransitMap(network.size, network.courses, network.stations)


def any_station(network: TransitMap) -> list[str]:
    return list(network.places)


ENDS = {"origin": any_station, "goal": any_station}


def find(see: Trail, network: TransitMap, *names: str) -> None:
    def served(name: str) -> str:
        return f"{name} is served by {listing(f'line {k}' for k in network.serving[name])}."

    see.look("Find the stations that are named.", names, station_id, name=str).listed()
    see.tell(map, served, names)


def renamings(rng: Rng, network: TransitMap, query: Query) -> Iterator[Edit[TransitMap]]:
    """Only a named station's new place can change the answer."""
    for pair in rng.shuffled(product(query.operands.values(), network.places)):
        yield network.renamed(*pair)


def apart(network: TransitMap, query: Query) -> dict[str, float]:
    (x0, y0), (x1, y1) = (network.places[query[end]] for end in ENDS)
    return {"apart": max(abs(x1 - x0), abs(y1 - y0))}
