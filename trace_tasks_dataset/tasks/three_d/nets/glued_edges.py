"""List the lettered edges of a net that its numbered edges are glued to.

One edge is numbered at level 1, and seven at level 5, which takes in every seam of the cube.
"""

import json
from collections.abc import Iterator

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Answer, Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.cube_net import FACE_NAMES
from trace_tasks_dataset.models.cube_net_priors import any_six
from trace_tasks_dataset.models.cube_net_sheet import REFERENCE
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.nets import Nets, edge_id

from ._folding import folding

LETTERS = "ABCDEFGHJKMNP"
PHRASINGS = (
    "Which edge meets each numbered edge?",
    "The net is folded into a cube. Which lettered edge is glued to each numbered edge?",
    "For each numbered edge, find the edge that it touches on the finished cube.",
    "Fold this net into a cube, and name the partner of each numbered edge.",
    "I am making this box out of card, and I will put a strip of tape on each numbered edge. Which "
    "edge will each strip stick to when the box is closed?",
)
HELD_OUT = (
    "State the mate, on assembly of the cube, of each numbered edge.",
    "A tinsmith bends this sheet into a cube. Report what is soldered to each numbered edge.",
)


def program(see: Trail, sheet: Nets) -> Solution:
    net = sheet.reference
    assert net
    seams = {label: net.seam(edge) for label, edge in sheet.edges}
    asked = see.look("Find the numbered edges.", filter(str.isdigit, seams), edge_id, name=str)
    see.work("transform", "Take the first square as the front, and fold the rest.", None)
    see.tell(folding, REFERENCE, net)
    mates = {seam: label for label, seam in seams.items() if label.isalpha()}
    found = [mates[seams[number]] for number in asked]

    def matching() -> Iterator[str]:
        for number, letter in zip(asked, found, strict=True):
            faces = listing(sorted(FACE_NAMES[way] for way in seams[number]))
            yield (
                f"Edge {number}{at(edge_id(number))} joins the {faces} faces, as does edge "
                f"{letter}{at(edge_id(letter))}."
            )

    say = "Find the other edge that lies between the same two faces."
    glued = see.look(say, found, edge_id, "compare").told(matching)
    return glued.answer("name", "In order, that gives {result}.", json.dumps(found))


def prior(rng: Rng, setting: Setting) -> Nets:
    net, count = any_six(rng), setting["numbered_edges"]
    edges = rng.shuffled(net.outline())
    numbered = rng.sample({net.seam(edge): edge for edge in edges}.values(), count)
    labels = [*map(str, span(1, count)), *LETTERS]
    in_order = [*numbered, *rng.shuffled(edge for edge in edges if edge not in numbered)]
    return Nets(reference=net, edges=tuple(zip(labels, in_order, strict=False)))


def part_of_the_alphabet(sheet: Nets, answer: Answer) -> int:
    used = sum(label.isalpha() for label, _ in sheet.edges)
    return 4 * LETTERS.index(json.loads(str(answer))[0]) // used


TASK = question(
    name="three_d_glued_edges",
    scene=Nets,
    program=program,
    sampler=Sampler(prior),
    answers=dict.fromkeys(LEVELS, span(0, 3)),
    groups=Groups(part_of_the_alphabet, ('["C", "A"]', '["F", "B"]')),
    answer_type="list",
    annotation_type="point_set",
    marks="each edge that you list",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="Each label stands beside the edge that it names. List the letters in the order of the "
    "numbers.",
    knobs={"numbered_edges": by_level((1,), (2,), (3,), (5,), (7,))},
)
