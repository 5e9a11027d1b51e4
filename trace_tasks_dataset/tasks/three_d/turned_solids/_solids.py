"""What the tasks on turned solids share."""

from collections.abc import Iterable
from dataclasses import fields

from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.polycube import (
    MIRROR,
    ROUTES,
    Rotation,
    Solid,
    form_of,
    mirrored_form,
    posed,
    rods,
    rotations_between,
    shape_of,
)
from trace_tasks_dataset.models.polycube_lineup import Lineup
from trace_tasks_dataset.programs import Things, Trail, at
from trace_tasks_dataset.scenes.turned_solids import Solids
from trace_tasks_dataset.scenes.turned_solids.base import solid_id, written

IN_SIGHT = "has {cubes} cubes, joined face to face, and each cube is at least partly in sight."
MIRRORS_DIFFER = "A solid may be turned in any way in space, but not reflected."
FRAME = "with x to the right, y up and z to the front"


def drawn(lineup: Lineup) -> Solids:
    return Solids(*(getattr(lineup, field.name) for field in fields(lineup)))


def cube_count(lineup: Lineup, **operands: str) -> dict[str, str]:
    return {"cubes": str(len(lineup.options[0]))}


def turn_words(turns: Iterable[str]) -> str:
    return ", then ".join(
        f"{'anti' * (way == '+')}clockwise about {axis}" for axis, way in map(tuple, turns)
    )


def quarter_turns(rotation: Rotation) -> str:
    return f"quarter turn{'s' * (len(ROUTES[rotation]) > 1)} {turn_words(ROUTES[rotation])}"


def cubes_of(label: str, solid: Solid) -> str:
    name = f"Solid {label}" if len(label) == 1 else f"The {label.lower()} solid"
    return f"{name}{at(solid_id(label))} has cubes {written(solid)}."


def read_solids(see: Trail, solids: dict[str, Solid], whose: str) -> Things[str]:
    say = f"Read off the cubes of {whose}, {FRAME}."
    things = see.look(say, solids, solid_id, name=str)
    return things.told(lambda: [cubes_of(label, solid) for label, solid in solids.items()])


def likeness(letter: str, solid: Solid, name: str, target: Solid) -> str:
    """How a solid stands to the target, which is called by this name."""
    for pose, lead in ((target, name), (posed(target, MIRROR), f"{name}, reflected in x,")):
        if pose == solid:
            return f"Solid {letter} is {lead} as it stands."
        for rotation in rotations_between(pose, solid):
            return f"Solid {letter} is {lead} after the {quarter_turns(rotation)}."
    if rods(solid) != rods(target):
        return f"Solid {letter} has straight runs of {listing(rods(solid))}, unlike {name}."
    return f"Solid {letter} has the same runs as {name}, but they are joined in another way."


def the_same_as(see: Trail, lineup: Lineup, name: str, target: Solid) -> Things[str]:
    """The options that a rotation takes to the target."""
    see.tell(lambda: f"The straight runs of {name} have {listing(rods(target))} cubes.")
    solids = lineup.lettered
    options = read_solids(see, solids, "each lettered solid").where(
        "Keep those that have its shape, turned or reflected.",
        lambda letter: shape_of(solids[letter]) == shape_of(target),
        "compare",
        lambda letter: likeness(letter, solids[letter], name, target),
    )
    if len(options) == 1:
        return options
    say, mirrored = "Keep the one that needs no reflection.", mirrored_form(target)
    return options.where(say, lambda letter: form_of(solids[letter]) != mirrored, "transform")
