"""Find the one clock whose hour hand and minute hand cannot both be right.

Its hour hand is 20 to 30 minutes, or 10 to 15 degrees, from every place that its minute hand
allows. The hands of the others agree exactly.
"""

from trace_tasks_dataset.core.knobs import by_level, letters
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.types import Solution
from trace_tasks_dataset.models.clock import Clock
from trace_tasks_dataset.models.clock_priors import with_one_faulty
from trace_tasks_dataset.programs import Sampler, Setting, Trail, at, question
from trace_tasks_dataset.scenes.clocks import Clocks

from ._reading import orientation, wording

PHRASINGS = (
    "Which clock's hands show an impossible time?",
    "Which clock is faulty?",
    "On one clock the hour hand disagrees with the minute hand. Which one?",
    "Give the letter of the clock whose hour and minute hands could never stand as they do.",
    "A repairer put the hour hand back wrongly on one of these clocks, so that its hands fit no "
    "time at all. Can you tell me which clock it was?",
)
HELD_OUT = (
    "Identify the dial on which the hour and minute hands are inconsistent.",
    "An inspector rejects one of these clocks for a misaligned hour hand. Name it by its letter.",
)
RULE = (
    "On a sound clock the hour hand moves steadily from one hour mark to the next while the minute "
    "hand goes round once. The clocks need not agree with one another.{faces}"
)
COUNTS = by_level(4, 4, 5, 6, 6)


def hands(clock: Clock) -> str:
    """The hour hand is told to the nearest five minutes, which is as well as it can be seen."""
    hour, implied = divmod(round(clock.time / 5) * 5, 60)
    place = f"about {implied} minutes' worth past" if implied else "about on"
    return (
        f"On clock {clock.label}{at(clock.id)} the long hand shows {clock.minute} minute(s), and "
        f"the short hand is {place} the {hour % 12 or 12}."
    )


def program(see: Trail, wall: Clocks) -> Solution:
    clocks = see.look("Look at each clock.", wall.clocks, lambda c: c.id, name=lambda c: c.label)
    see.tell(lambda: [orientation(clock) for clock in clocks if not clock.is_upright])
    see.work("measure", "Read how far each hand has gone.", None, clocks.ids())
    see.tell(map, hands, clocks)
    faulty = clocks.where("Keep the one whose hands disagree.", lambda c: c.fault, "compare")
    return faulty.answer("name", "The faulty clock is {result}.", faulty.only().label)


def prior(rng: Rng, setting: Setting) -> Clocks:
    return Clocks(with_one_faulty(rng, setting.level, COUNTS[setting.level]))


TASK = question(
    name="symbolic_faulty_clock",
    scene=Clocks,
    program=program,
    sampler=Sampler(prior),
    words=wording,
    answers={level: letters(count) for level, count in COUNTS.items()},
    annotation_type="point_set",
    marks="the face of the faulty clock",
    phrasings=PHRASINGS,
    held_out=HELD_OUT,
    rule=RULE,
)
