"""Count the icons of a given shape that lie inside a marked region.

No icon touches the region's outline, and all four shapes are about equally common. Where the
outline has bays, icons stand in them: outside the region, but within its overall extent. At
levels 4 and 5 most regions wind, and many are mazes.
"""

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.models.placed_ground import CANVAS_SIZES
from trace_tasks_dataset.models.placed_outlines import MAZE, random_region
from trace_tasks_dataset.models.placed_regions import reshaped
from trace_tasks_dataset.models.sequence import icon_id
from trace_tasks_dataset.programs import Sampler, Setting, Trail, question
from trace_tasks_dataset.scenes.named_field import RegionField

BAYED = ("ell", "tee", "cup", "horseshoe", "chevron", "hourglass", "girder")
SIMPLE = ("oval", "hexagon", *BAYED, *BAYED)
WINDING = ("oval", "hexagon", *BAYED, *("hook", "snake", "comb") * 4, *[MAZE] * 6)
TOTALS = by_level((4, 5), (5, 6), (6, 7), (7, 8), (8, 9))
PHRASINGS = (
    'How many "{target_shape}" icons are inside the marked region?',
    'Count the "{target_shape}" icons that lie within the outlined region.',
    'A region is marked in the picture. How many "{target_shape}" icons does it contain?',
    'Look inside the marked region only. How many "{target_shape}" icons are there?',
    '"{target_shape}" icons inside the outline: how many?',
    "I drew a boundary around some of these icons, and it got a bit wiggly. Can you check how "
    'many "{target_shape}" icons landed inside it?',
)
HELD_OUT = (
    'Tally the "{target_shape}" icons that the border fences in.',
    'Think of the outline as a garden wall. State the number of "{target_shape}" icons that the '
    "wall fences in.",
)


def program(see: Trail, field: RegionField, target_shape: str) -> Solution:
    icons = see.look("Look at all the icons.", range(len(field.icons)), icon_id)
    say = 'Keep the "{target_shape}" icons.'
    named = icons.where(say, lambda place: field.icons[place].shape == target_shape)
    say = "Follow the outline, and keep those <inside it|that it encloses>."
    return named.where(say, lambda place: place in field.inside, op="trace").count()


def prior(rng: Rng, setting: Setting) -> RegionField:
    size, totals = (
        CANVAS_SIZES[setting.level],
        [rng.choice(TOTALS[setting.level]) for _ in range(4)],
    )
    region = random_region(rng, setting["outline"], size)
    return RegionField.random(rng, size, region, totals, setting["inside_count"])


def facts(field: RegionField, target_shape: str) -> Fields:
    return {"target_count": field.shape_counts[target_shape], "inside_count": len(field.inside)}


def notes(field: RegionField, solution: Solution, target_shape: str) -> Notes:
    inside = [icon_id(place) for place in field.inside]
    return Notes(execution={"icons_inside": inside, "targets_inside": solution.witnesses})


TASK = question(
    name="icons_inside_region",
    scene=RegionField,
    program=program,
    sampler=Sampler(prior, reshaped, spread=3, passes=2),
    operands={"target_shape": lambda field: sorted(field.shape_counts)},
    facts=facts,
    found=("target_count", "inside_count"),
    answers=by_level(span(0, 3), span(0, 4), span(0, 5), span(0, 6), span(0, 7)),
    annotation_type="bbox_set",
    marks='each "{target_shape}" icon inside the region',
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule="The region is the area enclosed by its outline.",
    knobs={
        "outline": by_level(SIMPLE, SIMPLE, SIMPLE, WINDING, (*WINDING, *[MAZE] * 15)),
        "target_count": TOTALS,
        "inside_count": by_level((5, 6), span(7, 9), (9, 10), span(11, 13), span(13, 15)),
    },
    notes=notes,
)
