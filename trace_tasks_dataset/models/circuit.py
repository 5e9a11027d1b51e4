"""A circuit of logic gates, with values for its inputs or with cards that each offer some."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations, groupby, permutations, product
from typing import Any, Self

from ..core.knobs import letters
from ..core.rng import Rng
from ..core.types import Edit
from .base import Model
from .circuit_netlist import BINARY_OPERATORS, BODIES, OPERATORS, Bits, Netlist, gate_id


@dataclass(frozen=True)
class LogicCircuit(Model):
    netlist: Netlist
    values: Bits = ()
    options: tuple[Bits, ...] = ()

    def operator_counts(self) -> dict[str, int]:
        operators = [gate.operator for gate in self.netlist.gates]
        return {operator: operators.count(operator) for operator in OPERATORS}

    def content(self) -> object:
        """The expression, up to renaming inputs and swapping a gate's two inputs."""
        leaves = list(map(str, self.values or zip(*self.options, strict=True)))
        shared, gates = self.netlist.shared_inputs, self.netlist.gates

        def terms(numbered: Sequence[int]) -> list[str]:
            found = leaves.copy()
            for number, place in enumerate(numbered):
                found[place] += f"#{number}"
            for operator, sources in gates:
                found.append(f"{operator}({','.join(sorted([found[k] for k in sources]))})")
            return found[len(leaves) :]

        # Shared inputs are numbered by what they feed, and in every order where that is alike.
        fed = list(zip(terms(()), gates, strict=True)) if shared else []
        roles = {k: sorted(term for term, gate in fed if k in gate.sources) for k in shared}
        alike = groupby(sorted(shared, key=roles.__getitem__), roles.__getitem__)
        orders = product(*(permutations(group) for _, group in alike))
        return min(terms(list(chain(*order)))[-1] for order in orders)

    def edits(self, rng: Rng) -> Iterator[Edit[Self]]:
        """An input flips; a gate changes its kind; two cards trade one value, or all."""
        netlist = self.netlist
        for place in rng.shuffled(range(len(self.values))):
            flipped = tuple(bit ^ (k == place) for k, bit in enumerate(self.values))
            details = {"input": netlist.signal_id(place), "to": flipped[place]}
            yield Edit(replace(self, values=flipped), "flip_input", details)
        for place, new in rng.shuffled(product(range(len(netlist.gates)), BINARY_OPERATORS)):
            if (old := netlist.gates[place].operator) not in ("NOT", new):
                changed = replace(self, netlist=netlist.with_operators({place: new}))
                yield Edit(changed, "change_gate", {"gate": gate_id(place), "from": old, "to": new})
        pairs, rows = list(combinations(range(len(self.options)), 2)), range(netlist.input_count)
        for (one, other), row in rng.shuffled(product(pairs, rows)):
            yield from self._traded(one, other, [row])
        for one, other in rng.shuffled(pairs):
            yield from self._traded(one, other, rows)

    def _traded(self, one: int, other: int, rows: Sequence[int]) -> Iterator[Edit[Self]]:
        first, second, cards = list(self.options[one]), list(self.options[other]), [*self.options]
        for row in rows:
            first[row], second[row] = second[row], first[row]
        cards[one], cards[other] = tuple(first), tuple(second)
        if cards[one] != self.options[one] and len(set(cards)) == len(cards):
            labels, inputs = letters(len(cards)), list(map(self.netlist.signal_id, rows))
            details = {"options": [labels[one], labels[other]], "inputs": inputs}
            yield Edit(replace(self, options=tuple(cards)), "trade_values", details)

    def tallies(self) -> Mapping[str, float]:
        netlist, counts = self.netlist, self.operator_counts()
        return {
            "gates": len(netlist.gates),
            "inputs": netlist.input_count,
            "shared inputs": len(netlist.shared_inputs),
            "ones": sum(self.values),
            "depth": netlist.heights()[-1],
            "kinds": sum(map(bool, counts.values())),
            "commonest": max(counts.values()),
            "bubbles": sum(counts[name] for name in (*BODIES, "NOT")),
            **{f"ends in {name}": netlist.gates[-1].operator == name for name in OPERATORS},
            **{f"ones on card {k}": sum(card) for k, card in enumerate(self.options)},
            **{f"oddness of card {k}": rank for k, rank in enumerate(oddness_ranks(self.options))},
        }

    def local(self, operand: Any) -> Mapping[str, float]:
        if operand in BINARY_OPERATORS:
            return {"kind": BINARY_OPERATORS.index(operand), "bubble": operand in BODIES}
        return {"inputs": self.values.count(operand)} if operand in (0, 1) else {}


def oddness_ranks(cards: Sequence[Bits]) -> list[int]:
    """Each card's place, from the one that differs least from the others to the oddest."""
    packed = [int.from_bytes(card) for card in cards]
    oddness = [(sum([(one ^ other).bit_count() for other in packed]), one) for one in packed]
    return list(map(sorted(oddness).index, oddness))
