"""Find the face opposite a lettered one, and carry that letter on through further nets.

There is one net at level 1 and there are nine at level 5, so one wrong fold spoils the rest.
"""

from trace_tasks_dataset.core.knobs import by_level, letters, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import LEVELS, Solution
from trace_tasks_dataset.core.words import ORDINALS
from trace_tasks_dataset.models.cube_net import Net
from trace_tasks_dataset.models.cube_net_priors import any_six
from trace_tasks_dataset.programs import Sampler, Setting, Things, Trail, at, by_place, question
from trace_tasks_dataset.scenes.nets import Nets, face_id

from ._folding import folding

LETTERS = letters(6)
PHRASINGS = (
    "Which face of net 1 folds opposite face {face}?{onward}",
    "Fold net 1 into a cube. What letter is opposite face {face}?{onward}",
    "On the cube that net 1 makes, find the letter opposite face {face}.{onward}",
    "Name the side that lies opposite face {face} when net 1 is folded.{onward}",
    "I am about to cut these squares out of card and glue them into a die, and I want to be sure "
    "of the lettering. In net 1, what will be opposite face {face}?{onward}",
)
HELD_OUT = (
    "Identify the panel of net 1 that assembly brings opposite face {face}.{onward}",
    "A carton is erected from net 1. Report the panel opposite face {face}.{onward}",
)
_ONWARD = (
    " Take the letter that you find to net 2 and find its opposite there, and so on through every "
    "net in turn. Give the letter that you finish with."
)


def _opposed(caption: str, net: Net, face: str) -> list[str]:
    found = net.opposite(face)
    return [folding(caption, net), f"Opposite {face} is {found}{at(face_id(caption, found))}."]


def program(see: Trail, sheet: Nets, face: str) -> Solution:
    found = []
    for number, (caption, net) in enumerate(sheet.captioned.items(), start=1):
        found.append(face_id(caption, net.opposite(face)))
        say, given = f"Take the {ORDINALS[number]} net.", face
        face = see.work("transform", say, net.opposite(face), found[-1:], unworked=face)
        see.tell(_opposed, caption, net, given)
    return Things(see, found, str).answer("name", "So the letter is {result}.", face)


def prior(rng: Rng, setting: Setting) -> Nets:
    shapes = (any_six(rng) for _ in range(setting["net_count"]))
    return Nets(tuple(net._replace(faces=tuple(rng.shuffled(LETTERS))) for net in shapes))


TASK = question(
    name="three_d_opposite_face",
    scene=Nets,
    program=program,
    sampler=Sampler(prior),
    operands={"face": lambda sheet: LETTERS},
    words=lambda sheet, face: {"onward": _ONWARD * (len(sheet.nets) > 1)},
    answers=dict.fromkeys(LEVELS, span(0, 5)),
    groups=by_place(lambda sheet: LETTERS, LETTERS),
    annotation_type="point_set",
    marks="the opposite face that you find in each net",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    knobs={"net_count": by_level((1,), (2,), (4,), (6,), (9,))},
)
