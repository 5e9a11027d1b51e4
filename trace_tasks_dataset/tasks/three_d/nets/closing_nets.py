"""Count the shapes of six squares that fold into a closed cube.

From level 2 every shape has the outer size of a true net, no row of five and no block of four.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.cube_net_priors import any_six
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.nets import Nets, net_id

from ._folding import folding

PHRASINGS = (
    "How many fold into a cube?",
    "How many of these nets can be folded into a closed cube?",
    "Count the patterns that would make a cube, with all its faces covered.",
    "Fold each shape along its lines. In how many cases do you get a closed cube?",
    "My class drew these patterns for gift boxes, and I have to check them before anybody gets the "
    "scissors out. How many will fold into a cube?",
)
HELD_OUT = (
    "State the number of valid developments of a cube.",
    "A carton maker is offered these blanks. Tally those that erect into a sealed cube.",
)


def program(see: Trail, sheet: Nets) -> Solution:
    nets = sheet.captioned
    every = see.look("Take the first square of each as the front.", nets, net_id, name=str.lower)
    return every.where(
        "Keep those in which no face is covered twice.",
        lambda caption: nets[caption].closes,
        "transform",
        lambda caption: folding(caption, nets[caption]),
    ).count()


def prior(rng: Rng, setting: Setting) -> Nets:
    share, compact = rng.random(), setting.level > 1
    closing = (rng.chance(share) for _ in range(setting["net_count"]))
    return Nets(tuple(any_six(rng, closes=closes, compact=compact) for closes in closing))


TASK = question(
    name="three_d_closing_nets",
    scene=Nets,
    program=program,
    sampler=Sampler(prior),
    answers=by_level(span(0, 4), span(1, 5), span(1, 6), span(2, 7), span(3, 9)),
    annotation_type="bbox_set",
    marks="the squares of each net that folds into a cube",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    knobs={"net_count": by_level((4,), (6,), (8,), (10,), (12,))},
)
