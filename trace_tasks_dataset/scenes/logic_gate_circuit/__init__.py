"""A fan-out-free circuit of logic gates, drawn with the standard symbols."""

from .logic import OPERATORS, Gate, Netlist
from .sampling import random_netlist, rewired
from .scene import Circuit

__all__ = ["OPERATORS", "Circuit", "Gate", "Netlist", "random_netlist", "rewired"]
