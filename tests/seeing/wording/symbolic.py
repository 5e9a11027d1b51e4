"""Readers of the questions about circuits."""

from tests.oracles.logic_gate_circuit import last_gate, shared, shown_inputs, signal

from .text import Reading

_OPERATOR = "(AND|NAND|OR|NOR|XOR|XNOR|NOT)"
_OUTPUT = "(?:outputs?(?: are| equals| is)?|emit a|register a) ([01])"
_WHOLE_SYMBOL = "all of it, but not its wires"


def _of_a_circuit(reader):
    """Where wires branch, the rule must say how to follow them, as circuit_reader.py does."""

    def read(words, scene):
        if shared(scene):
            words.rule.says("a dot joins wires", "wires that cross without a dot are not joined")
        return reader(words, scene)

    return read


@_of_a_circuit
def symbolic_internal_output(words, scene):
    gates = scene.of_kind("gate")
    words.question.idioms("follow the signals")
    if words.question.has("the inputs on the left"):
        assert max(tag["bbox"][2] for tag in scene.of_kind("input")) < min(
            g["bbox"][0] for g in gates
        )
    value = words.both(lambda text: int(text.one(_OUTPUT)))
    words.rule.says("all gates, including any NOT gate and the gate that drives OUT")
    words.marks.says("the symbol of each gate", _WHOLE_SYMBOL)
    counted = [gate for gate in gates if signal(scene, gate, shown_inputs(scene)) == value]
    query_id = f"internal_output_{('zero', 'one')[value]}_count"
    return Reading({"value": value}, query_id, counted, len(counted))


@_of_a_circuit
def symbolic_gate_type_count(words, scene):
    operator = words.both(lambda text: text.one(_OPERATOR))
    words.rule.says("the standard ones for AND, NAND, OR, NOR, XOR, XNOR and NOT")
    words.marks.says(f"the symbol of each {operator} gate", _WHOLE_SYMBOL)
    counted = [gate for gate in scene.of_kind("gate") if gate["operator"] == operator]
    return Reading({"operator": operator}, marked=counted, answer=len(counted))


@_of_a_circuit
def symbolic_decisive_inputs(words, scene):
    words.question.says(
        "that one input|on their own|each input in turn to its opposite value"
        "|all other inputs unchanged|single-input|one at a time|lone (?:input|inversion)"
    )
    effects = {
        "changes? (?:the value at |the final output )?OUT|a different OUT|alters OUT": True,
        "(?:keeps?|the same) OUT": False,
    }
    changes = words.both(lambda text: text.means(effects))
    words.rule.says("every flip starts from the input values shown")
    last, shown = last_gate(scene), shown_inputs(scene)

    def is_decisive(tag):
        flipped = {**shown, tag["name"]: 1 - tag["value"]}
        return signal(scene, last, flipped) != signal(scene, last, shown)

    tags = [tag for tag in scene.of_kind("input") if is_decisive(tag) == changes]
    return Reading(marked=tags, answer=len(tags))


@_of_a_circuit
def symbolic_matching_assignment(words, scene):
    words.question.idioms("exactly one option", "lettered assignments")
    value = words.question.one("OUT (?:equal to|the value|=|to) ([01])|(?:output|a) ([01]) at OUT")
    words.rule.says("each lettered card is one option", "that of the input in the same row")
    words.marks.says("the whole card of that option, letter included")
    last = last_gate(scene)
    cards = [c for c in scene.of_kind("option") if signal(scene, last, c["values"]) == int(value)]
    return Reading({"value": int(value)}, marked=cards, answer="".join(c["label"] for c in cards))
