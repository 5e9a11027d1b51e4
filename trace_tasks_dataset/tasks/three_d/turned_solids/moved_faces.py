"""Follow two or three coloured faces of a solid to their places on a turned copy.

The rotation is not given, and must be found from the two drawings. Letters are put on the copy
first, often on several faces of one cube, and colours then go on any faces that show in both.
"""

import json

from trace_tasks_dataset.core.knobs import by_level, span
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.polycube_lineup import moved_faces
from trace_tasks_dataset.models.polycube_priors import turned_pair
from trace_tasks_dataset.models.voxel_sight import FACE_NAMES
from trace_tasks_dataset.programs import Groups, Sampler, Setting, Things, Trail, at, question
from trace_tasks_dataset.scenes.turned_solids import MarkedSolids
from trace_tasks_dataset.scenes.turned_solids.base import REFERENCE
from trace_tasks_dataset.scenes.turned_solids.pair import TURNED

from ._solids import IN_SIGHT, quarter_turns, read_solids

PHRASINGS = (
    "Which letters of the turned solid are on the {colors} faces?",
    "Where did the {colors} faces go?",
    "Track the {colors} faces of the reference to the turned copy. Which letters do they bear?",
    "Find the faces of the turned solid that correspond to the {colors} faces of the reference.",
    "I peeled the stickers off my model, turned it round and wrote letters on it. Now I would like "
    "to put them back. On which letters do the {colors} stickers belong?",
)
HELD_OUT = (
    "Identify the images of the {colors} faces on the rotated figure.",
    "A machinist must drill the {colors} faces, but the part has rolled over. Name them by letter.",
)
RULE = (
    "List one letter for each colour, in that order. The two drawings show one solid, turned in "
    f"space, with its colours left off the turned one. It {IN_SIGHT}"
)
MARKS = by_level((2, 4), (2, 8), (3, 8), (3, 12), (3, 16))
"""The coloured faces, and the lettered ones."""


def program(see: Trail, pair: MarkedSolids) -> Solution:
    read_solids(see, {REFERENCE: pair.solid, TURNED: pair.turned}, "both drawings")
    say = "Find the rotation that takes the one to the other."
    moved = see.work("transform", say, moved_faces(pair.solid, pair.rotation))
    see.tell(lambda: f"It is the {quarter_turns(pair.rotation)}.")
    names = {face: letter for letter, face in pair.lettered.items()}
    found = {colour: names[moved[face]] for colour, face in pair.paints.items()}

    def followed(colour: str) -> str:
        (cube, side), (end, way) = (face := pair.paints[colour]), moved[face]
        letter = found[colour]
        return (
            f"The {colour} face{at(f'face_{colour}')}, the {FACE_NAMES[side]} of {cube}, becomes "
            f"the {FACE_NAMES[way]} of {end}, which bears {letter}{at(f'face_{letter}')}."
        )

    see.work("trace", "Follow each coloured face through it.", None, map("face_{}".format, found))
    see.tell(map, followed, found)
    faces = Things(see, list(found.values()), "face_{}".format)
    return faces.answer("name", "In order, the letters are {result}.", json.dumps(faces.items))


def prior(rng: Rng, setting: Setting) -> MarkedSolids:
    pair = turned_pair(rng, setting["cube_count"], *MARKS[setting.level], plain=setting.level == 1)
    return MarkedSolids(pair.camera, pair.solid, pair.rotation, pair.coloured, pair.named)


TASK = question(
    name="three_d_moved_faces",
    scene=MarkedSolids,
    program=program,
    sampler=Sampler(prior),
    words=lambda pair: {"cubes": str(len(pair.solid)), "colors": listing(pair.paints)},
    answer_type="list",
    answers=dict.fromkeys(MARKS, span(0, 3)),
    groups=Groups(
        lambda pair, answer: (ord(json.loads(str(answer))[0]) - ord("A")) % 4,
        ('["C", "A"]', '["B", "D"]', '["D", "C"]', '["A", "B"]'),
    ),
    annotation_type="point_set",
    marks="each of those faces on the turned solid",
    example_marks=lambda answer: 2,
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
    knobs={"cube_count": by_level((5, 6), (7, 8), (9, 10), (12, 13), (15, 16))},
)
