"""What the questions about gears and belts share."""

from collections.abc import Iterable

from trace_tasks_dataset.models.machine_drive import CROSSED, MESH, OPEN
from trace_tasks_dataset.programs import Trail, at
from trace_tasks_dataset.scenes.machines import Drive

RULE = "Wheels on the same shaft turn together and share one letter, and belts do not slip."
SENSES = {True: "clockwise", False: "anticlockwise"}
_LINKS = {
    MESH: "meshes with",
    OPEN: "is on an open belt from",
    CROSSED: "is on a crossed belt from",
}


def senses(see: Trail, drive: Drive, places: Iterable[int]) -> list[bool]:
    """Whether each shaft turns clockwise. A solution tells of these ones."""
    shafts, first = drive.shafts, SENSES[drive.clockwise]
    say = (
        "Follow the direction: meshing gears and crossed belts reverse it, and open belts keep it."
    )
    every_link = drive.senses((MESH, OPEN, CROSSED))
    found = see.work("trace", say, tuple(drive.senses()), unworked=tuple(every_link))

    def sentence(place: int) -> str:
        name, _, driver, link, *_ = shafts[place]
        if not place:
            return f"The arrow shows that {name}{at(name)} turns {first}."
        joined = f"{_LINKS[link]} {shafts[driver].name}"
        return f"{name}{at(name)} {joined}, so it turns {SENSES[found[place]]}."

    see.tell(map, sentence, places)
    return list(found)
