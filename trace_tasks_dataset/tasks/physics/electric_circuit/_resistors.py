"""What the questions about resistors share: their circuits, and how the currents are worked out."""

from collections.abc import Iterable, Iterator

from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.electric import DIODE, RESISTOR, SWITCH, Part
from trace_tasks_dataset.models.electric_network import random_network
from trace_tasks_dataset.models.electric_priors import with_resistors
from trace_tasks_dataset.models.scale import from_hundredths
from trace_tasks_dataset.programs import Setting, Things, Trail
from trace_tasks_dataset.scenes.electric_circuit import Diagram

from ._lamps import gaps, why_dark

RULE = (
    "The battery, wires, ammeters and closed switches have no resistance. A switch with a lifted "
    "blade is open.{diodes}"
)
LOOPS = by_level((2,), (3,), (3, 4), (4,), (5,))
_CELLS = by_level((4, 2), (4, 3), (4, 3), (4, 4), (5, 4))
_SWITCHES = by_level((0,), (0, 1), (1,), (2,), (2,))


def resistor_circuit(rng: Rng, setting: Setting) -> Diagram:
    level = setting.level
    network = random_network(rng, *_CELLS[level], setting["loop_count"], rim=10)
    stock = [Part(RESISTOR)] * setting["resistor_count"]
    stock += [Part(SWITCH, rng.below(2)) for _ in range(rng.choice(_SWITCHES[level]))]
    stock += [Part(DIODE, rng.below(2))] * (level == 5)
    return with_resistors(rng, Diagram, network, stock, level >= 4 and rng.chance(0.6))


def worked(see: Trail, op: str, say: str, value: int, ids: Iterable[str], unworked: int) -> int:
    """A step in hundredths, which the trace shows in whole units."""
    return round(100 * see.work(op, say, value / 100, ids, unworked=unworked / 100))


def battery_current(see: Trail, circuit: Diagram) -> tuple[Things[str], int]:
    """The resistors that carry current, and the current that the battery gives."""
    names, volts = circuit.names(RESISTOR), circuit.parts[0].value
    live = [name for name in names if circuit.is_live(name)]
    used = see.look("Find the resistors that carry current.", live, str, "trace", str).listed()
    see.tell(gaps, circuit)
    see.tell(filter, None, (why_dark(circuit, name, circuit.flow) for name in names))
    ohms = worked(
        see,
        "compute",
        "Work out their combined resistance.",
        circuit.ohms[circuit.network.whole],
        live,
        unworked=sum(circuit.ohms[circuit.places[name]] for name in live),
    )
    see.tell(_combinations, circuit)
    amperes = 100 * 100 * volts // ohms
    see.work("compute", "Work out the battery's current.", amperes / 100, ["battery"])
    see.tell(lambda: f"It is {volts} V / {from_hundredths(ohms)} Ω = {from_hundredths(amperes)} A.")
    return used, amperes


def titles(circuit: Diagram) -> dict[int, str]:
    """What a solution calls each load. A group with one load goes by the name of that."""
    called = {link: name for name, link in circuit.places.items()}
    number = 0
    for piece, _ in reversed(circuit.network.inward):
        if loads := circuit.loads(piece):
            number += len(loads) > 1
            called[piece] = f"G{number}" if len(loads) > 1 else called[loads[0]]
    return called


def _combinations(circuit: Diagram) -> Iterator[str]:
    called, ohms = titles(circuit), circuit.ohms
    for piece, (parallel, _) in reversed(circuit.network.inward):
        if len(loads := circuit.loads(piece)) > 1:
            terms = " + ".join("1/" * parallel + from_hundredths(ohms[one]) for one in loads)
            how = f"parallel: 1/({terms})" if parallel else f"series: {terms}"
            members = listing(called[one] for one in loads)
            together = from_hundredths(ohms[piece])
            yield f"{members} are in {how} = {together} Ω (call that {called[piece]})."


def divisions(circuit: Diagram, names: Iterable[str]) -> Iterator[str]:
    """A sentence on each fork on the way to these parts."""
    called, ohms, amperes = titles(circuit), circuit.ohms, circuit.amperes
    lines = (circuit.network.lineage(circuit.places[name]) for name in names)
    for piece, member in dict.fromkeys(step for line in lines for step in line):
        if amperes[piece] != amperes[member]:
            volts = f"{from_hundredths(circuit.volts(piece))} V"
            yield (
                f"{called[piece]} has {drop(circuit, piece)} = {volts} across it, so "
                f"{called[member]} carries {volts} / {from_hundredths(ohms[member])} Ω = "
                f"{from_hundredths(amperes[member])} A."
            )


def drop(circuit: Diagram, piece: int) -> str:
    amperes, ohms = map(from_hundredths, (circuit.amperes[piece], circuit.ohms[piece]))
    return f"{amperes} A \u00d7 {ohms} Ω"
