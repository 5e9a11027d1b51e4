"""A circuit of logic gates, drawn with the standard symbols."""

from ...models.circuit_netlist import OPERATORS, Gate, Netlist
from ...models.circuit_priors import random_netlist, rewired
from .scene import WHOLE_SYMBOL, Circuit

__all__ = ["OPERATORS", "WHOLE_SYMBOL", "Circuit", "Gate", "Netlist", "random_netlist", "rewired"]
