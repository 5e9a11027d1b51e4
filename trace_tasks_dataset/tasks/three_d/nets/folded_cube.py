"""Choose the cube that a marked net folds into.

Each cube is a true view of a look-alike. At levels 1 and 2 those have marks in other places, then
some are mirror images, and from level 4 they differ only in the way that marks point.
"""

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.cube_net_priors import look_alikes
from trace_tasks_dataset.models.options import lettered
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.nets import Nets, cube_id

from ._folding import OUTSIDE, fold_the_reference, verdict

PHRASINGS = (
    "Which cube does the net make?",
    "The reference net is folded into a cube. Which drawing shows that cube?",
    "Give the letter of the cube that can be folded from the net.",
    "Just one of these cubes can be opened out to give the reference net. Which?",
    "I have printed this net on card for a toy block, and I would like to know how it will look "
    "when it is glued. Which of the cubes could it be?",
)
HELD_OUT = (
    "Identify the solid obtained on assembling the reference pattern.",
    "A carton is erected from the reference blank. Report the matching view.",
)
CUBES = by_level(4, 5, 6, 6, 8)


def program(see: Trail, sheet: Nets) -> Solution:
    net, cubes = sheet.reference, lettered(sheet.cubes)
    assert net
    fold_the_reference(see, net)
    fitting = see.look("Look at the cubes.", cubes, cube_id, name="cube {}".format).where(
        "Keep the one whose marks have those neighbours.",
        lambda letter: cubes[letter].fits(net),
        "compare",
        lambda letter: verdict(f"Cube {letter}", cubes[letter], net),
    )
    return fitting.answer("name", "The net makes cube {result}.", fitting.only())


def prior(rng: Rng, setting: Setting) -> Nets:
    (net, *spares), cubes = look_alikes(rng, CUBES[setting.level], setting["differences"])
    return Nets(reference=net, cubes=tuple(rng.shuffled(cubes)), spares=tuple(spares))


TASK = question(
    name="three_d_folded_cube",
    scene=Nets,
    program=program,
    sampler=Sampler(prior, trade_letters=Nets.with_letters_traded),
    answers={level: letters(count) for level, count in CUBES.items()},
    options_alone=Nets.option_traits,
    annotation_type="bbox",
    marks="the cube that you choose",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=OUTSIDE,
    knobs={"differences": by_level(("places",), ("places",), ("mixed",), ("turns",), ("turns",))},
)
