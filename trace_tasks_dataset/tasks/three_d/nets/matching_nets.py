"""Count the nets that fold into the same marked cube as the reference.

Each other net is one change away: two marks trade places, or from level 3 the cube is mirrored or
one mark is turned. Every net is cut open and laid down in a way of its own.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.cube_net_priors import any_cube, changed, unfolded
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.nets import Nets, net_id

from ._folding import OUTSIDE, fold_the_reference, verdict

PHRASINGS = (
    "How many nets make the same cube as the reference?",
    "Count the numbered nets that fold into the same cube as the reference does.",
    "When all are folded, how many of the numbered cubes are the same as the reference cube?",
    "The reference is folded into a cube. For how many numbered nets is the result the same?",
    "A printer has sent me these proofs for a toy block, each cut out in its own way. How many of "
    "them will give just the same block as my reference?",
)
HELD_OUT = (
    "State the number of candidate patterns that develop the same solid as the reference.",
    "An inspector passes a blank if it erects into the same carton as the reference. Tally them.",
)


def program(see: Trail, sheet: Nets) -> Solution:
    reference, nets = sheet.reference, sheet.captioned
    assert reference
    fold_the_reference(see, reference)
    others = see.look("Look at the numbered nets.", list(nets)[1:], net_id, name=str.lower)
    return others.where(
        "Keep those whose marks have those neighbours, once folded.",
        lambda caption: nets[caption].fits(reference),
        "compare",
        lambda caption: verdict(caption, nets[caption], reference),
    ).count()


def prior(rng: Rng, setting: Setting) -> Nets:
    cube, share = any_cube(rng), rng.random()
    cubes = [
        cube if rng.chance(share) else changed(rng, cube, setting["differences"])
        for _ in range(setting["net_count"])
    ]
    return Nets(tuple(unfolded(rng, one) for one in cubes), unfolded(rng, cube))


TASK = question(
    name="three_d_matching_nets",
    scene=Nets,
    program=program,
    sampler=Sampler(prior),
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(1, 5), span(1, 7)),
    annotation_type="bbox_set",
    marks="the squares of each numbered net that makes the same cube",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=OUTSIDE,
    knobs={
        "net_count": by_level((3,), (4,), (6,), (6,), (8,)),
        "differences": by_level(("places",), ("places",), ("mixed",), ("turns",), ("turns",)),
    },
)
