"""What the questions about lamps share."""

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.electric import DIODE, LAMP, POINT, SHORT, SWITCH, Flow, Part
from trace_tasks_dataset.models.electric_network import random_network
from trace_tasks_dataset.models.electric_priors import with_lamps
from trace_tasks_dataset.programs import Setting, at
from trace_tasks_dataset.scenes.electric_circuit import Diagram

RULE = (
    "The round symbols are lamps, all drawn alike. A lamp is lit whenever any current flows "
    "through it. A switch with a lifted blade is open. Wires and closed switches have no "
    "resistance.{diodes}"
)
_DIODES = (
    " Current leaves the battery at its + terminal. A diode acts as a wire for current that flows "
    "the way its triangle points, and blocks the reverse."
)
LOOPS = by_level((3,), (4, 5), (5, 6), (6, 7), (7, 8))
_CELLS = by_level((3, 3), (4, 3), (4, 3), (5, 4), (5, 4))
_DIODE_COUNTS = by_level(0, 0, 0, 2, 3)


def lamp_circuit(rng: Rng, setting: Setting, switches: int, opened: int) -> Diagram:
    network = random_network(rng, *_CELLS[setting.level], setting["loop_count"])
    stock = [Part(LAMP)] * setting["lamp_count"]
    stock += [Part(SWITCH, int(place >= opened)) for place in range(switches)]
    stock += [Part(DIODE, int(rng.chance(0.6))) for _ in range(_DIODE_COUNTS[setting.level])]
    return with_lamps(rng, Diagram, network, stock)


def words(circuit: Diagram, **operands: str) -> dict[str, str]:
    return {"diodes": _DIODES if circuit.names(DIODE) else ""}


def gaps(circuit: Diagram) -> list[str]:
    """A sentence on each part that lets no current by."""
    states = {SWITCH: "is open", DIODE: "points against the current"}
    return [
        f"{name}{at(name)} {state}."
        for kind, state in states.items()
        for name in circuit.names(kind)
        if not circuit.part(name).value
    ]


def route(circuit: Diagram, flow: Flow) -> str:
    """Such as "passes L1 then (L2 then S1, or L3)": the current's way, with its forks."""

    def way(piece: int) -> str:
        if piece < len(circuit.parts):
            return circuit.parts[piece].name
        parallel, members = circuit.network.group(piece)
        ways = [way(member) for member in members if member in flow.live]
        if parallel and len(ways) > 1:
            return f"({', or '.join(one or 'plain wire' for one in ways)})"
        return " then ".join(filter(None, ways))

    return f"passes {way(circuit.network.whole)}" if flow.live else "has no way round"


def as_drawn(circuit: Diagram) -> list[str]:
    return [*gaps(circuit), f"From the battery, the current {route(circuit, circuit.flow)}."]


def why_dark(circuit: Diagram, name: str, flow: Flow) -> str:
    """Why a part carries no current. Empty if it does."""
    link, network = circuit.places[name], circuit.network
    if link in flow.live:
        return ""
    if link not in flow.looped:
        return f"{name}{at(name)} is on no unbroken loop."
    # One short way through the widest fork whose current goes elsewhere.
    pieces = [next(group for group, member in network.lineage(link) if member not in flow.live)]
    for piece in pieces:
        if piece >= len(circuit.parts):
            parallel, members = network.group(piece)
            shorts = [one for one in members if flow.grades[one] == SHORT]
            pieces += shorts[:1] if parallel else shorts
    way = [one for one, place in circuit.places.items() if place in pieces]
    way = [one for one in way if circuit.part(one).kind != POINT]
    return f"{name}{at(name)} is bypassed through {listing(way, 'plain wire')}."
