"""What solutions say of gates. The picture gives them no names, so they are called G1, G2, …"""

from collections.abc import Sequence

from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.circuit_netlist import INPUT_NAMES, Netlist, gate_id
from trace_tasks_dataset.programs import at


def gate_name(place: int) -> str:
    return f"G{place + 1}"


def wired(netlist: Netlist, values: Sequence[int], place: int) -> str:
    """A sentence on what a gate reads and, if the inputs have values, on what it puts out."""
    (operator, sources), count = netlist.gates[place], netlist.input_count
    gate = f"The {operator} gate{at(gate_id(place), needed=True)} (call it {gate_name(place)})"
    names = [INPUT_NAMES[k] if k < count else gate_name(k - count) for k in sources]
    drives = " It drives OUT." * (place == len(netlist.gates) - 1)
    if not values:
        return f"{gate} <reads|is fed by> {listing(names)}.{drives}"
    bits = [*values, *netlist.outputs(values)]
    read = listing(f"{name} = {bits[k]}" for name, k in zip(names, sources, strict=True))
    return f"{gate} <reads|gets> {read}, so it <outputs|gives> {bits[count + place]}.{drives}"
