"""A scene that is never drawn, and a task on it, small enough to reason about."""

from dataclasses import dataclass

from trace_tasks_dataset.core.types import LEVELS
from trace_tasks_dataset.programs import Sampler, question
from trace_tasks_dataset.scenes.base import Scene

COLOURS = ("red", "green", "blue", "gray")


@dataclass(frozen=True)
class Beads(Scene):
    domain, scene_id = "toys", "beads"
    colours: tuple[str, ...]
    arrange = draw = edits = describe = None

    def content(self):
        return self.colours

    def tallies(self):
        return {"beads": len(self.colours)}

    def local(self, operand):
        return {"first": self.colours.index(operand) if operand in self.colours else -1}


def program(see, beads, colour):
    every = see.look("Look at the beads.", range(len(beads.colours)), "bead_{}".format)
    return every.where("Keep the {colour} ones.", lambda k: beads.colours[k] == colour).count()


def prior(rng, setting):
    return Beads(tuple(rng.choice(COLOURS) for _ in range(setting["length"])))


def beads_task(**changes):
    fields = {
        "name": "beads",
        "scene": Beads,
        "program": program,
        "sampler": Sampler(prior, spread=3),
        "operands": {"colour": lambda beads: COLOURS},
        "answers": dict.fromkeys(LEVELS, (1, 2, 3, 4, 5)),
        "annotation_type": "point_set",
        "marks": "each {colour} bead",
        "phrasings": ("How many beads are {colour}?",),
        "knobs": {"length": (11, 12, 13)},
    }
    return question(**fields | changes)
