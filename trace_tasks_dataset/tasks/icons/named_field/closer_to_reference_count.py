"""Count the small icons that are closer to one large reference icon than to the other.

Distances run between the centres of the icons' boxes. Each small icon's two distances differ by
at least 30 px and by 15% of the longer. The references stand anywhere and at any angle. The higher
the level, the more icons are close calls, whose distances differ by little more than that.
"""

from math import dist

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Fields, Notes, Solution
from trace_tasks_dataset.models.placed_distances import between_two, clearly_differ, reshared
from trace_tasks_dataset.models.placed_ground import CANVAS_SIZES
from trace_tasks_dataset.models.sequence import icon_id
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.named_field import Field

COUNTS = by_level(span(3, 5), span(4, 8), span(9, 12), span(13, 16), span(18, 22))
CLOSE_CALLS = by_level(0.2, 0.5, 0.5, 0.75, 0.9)
TARGETS, OWN, OTHER = '"{target_shape}" icons', '"{reference_shape}" icon', '"{other_shape}" icon'
PHRASINGS = (
    f"How many {TARGETS} are closer to the {OWN} than to the {OTHER}?",
    f"Count the {TARGETS} that lie nearer to the large {OWN} than to the large {OTHER}.",
    f"The {OWN} and the {OTHER} are the two references. How many {TARGETS} have the {OWN} as "
    "their nearer reference?",
    f"For how many of the {TARGETS} is the distance to the {OWN} shorter than the distance to the "
    f"{OTHER}?",
    f"Number of {TARGETS} nearer to the {OWN} than to the {OTHER}?",
    f"Some of these look like close calls to me. Could you go through the {TARGETS} and tell me "
    f"how many sit closer to the {OWN} than to the {OTHER}?",
)
HELD_OUT = (
    f"Tally the {TARGETS} that would reach the {OWN} sooner than the {OTHER}.",
    f"All the {TARGETS} travel at one speed. State the number that could reach the {OWN} sooner "
    f"than the {OTHER}.",
)


def program(see: Trail, field: Field, queried_reference_label: str) -> Solution:
    own, other = references = field.references_from(queried_reference_label)
    spots, ends = [icon.center for icon in field.icons], (own.center, other.center)
    icons = see.look(f"Find the {TARGETS}.", range(len(spots)), icon_id)
    icons.listed()
    see.tell(
        lambda: (
            f"The large {r.shape} is{at(f'reference_{r.key}', needed=True)}." for r in references
        )
    )
    straight = [(dist(spot, ends[0]), dist(spot, ends[1])) for spot in spots]
    require(all(clearly_differ(*pair) for pair in straight), "two distances are too alike")
    axis = int(abs(ends[0][1] - ends[1][1]) > abs(ends[0][0] - ends[1][0]))
    along = [tuple(abs(spot[axis] - end[axis]) for end in ends) for spot in spots]
    say = "Measure a straight line from each small icon to both large icons."
    far = see.work("measure", say, tuple(straight), unworked=tuple(along))

    def compared(place: int) -> str:
        (near, nearer), (away, farther) = sorted(
            zip(far[place], (own.shape, other.shape), strict=True)
        )
        ratio = f"about {away / near:.1f} times as far from the {farther} as from the {nearer}"
        return f"The one{at(icon_id(place), needed=True)} is {ratio}."

    see.tell(lambda: map(compared, sorted(icons, key=spots.__getitem__)))
    say = f"Keep those that are closer to the {OWN} than to the {OTHER}."
    return icons.where(say, lambda place: far[place][0] < far[place][1], op="compare").count()


def prior(rng: Rng, setting: Setting) -> Field:
    # The sampler passes over larger counts more often, so they are drawn more often.
    counts = COUNTS[setting.level]
    count = setting.pins.get("target_count") or rng.weighted(counts, counts)
    empty = Field(CANVAS_SIZES[setting.level], (), close_calls=CLOSE_CALLS[setting.level])
    return between_two(rng, empty, count)


def names(field: Field, queried_reference_label: str) -> Fields:
    own, other = (one.shape for one in field.references_from(queried_reference_label))
    return {"target_shape": field.icons[0].shape, "reference_shape": own, "other_shape": other}


def notes(field: Field, solution: Solution, queried_reference_label: str) -> Notes:
    targets: dict[str, Fields] = {}
    for place, icon in enumerate(field.icons):
        a, b = (dist(icon.center, reference.center) for reference in field.references)
        found = {"distance_to_a": a, "distance_to_b": b, "closer_reference": "A" if a < b else "B"}
        targets[icon_id(place)] = found | {"counted": icon_id(place) in solution.witnesses}
    closer = [target["closer_reference"] for target in targets.values()]
    counted = {"counted_instance_ids": solution.witnesses}
    return Notes(
        entities=targets,
        params={"closer_count_by_reference": {key: closer.count(key) for key in "AB"}},
        render_map=counted,
        witness=counted,
        execution={"targets": targets},
    )


TASK = question(
    name="icons_closer_to_reference",
    scene=Field,
    program=program,
    sampler=Sampler(prior, reshared, turns=8, passes=1),
    operands={"queried_reference_label": lambda field: "AB"},
    facts=lambda field, **asked: {"target_count": len(field.icons), **names(field, **asked)},
    found=("target_count", "queried_reference_label"),
    words=names,
    answers=by_level(span(0, 3), span(0, 4), span(1, 7), span(2, 10), span(4, 15)),
    annotation_type="bbox_set",
    marks=f'each "{{target_shape}}" icon that is closer to the {OWN} than to the {OTHER}',
    phrasings={"closer_to_reference_count": PHRASINGS},
    held_out=HELD_OUT,
    rule="Measure in a straight line, from centre to centre.",
    knobs={"target_count": COUNTS, "queried_reference_label": ("A", "B")},
    notes=notes,
)
