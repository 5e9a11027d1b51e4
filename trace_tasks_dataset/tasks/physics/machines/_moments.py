"""What the questions about beams share."""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.core.words import summed
from trace_tasks_dataset.models.machine_beam import Load, loaded
from trace_tasks_dataset.models.machine_units import Unit
from trace_tasks_dataset.programs import Setting, Things, Trail, at
from trace_tasks_dataset.scenes.machines import Beam

RULE = "The marks along the beam are evenly spaced. The beam has no weight unless one is given."
MARKS = "the label of each load whose size is given, leaving the beam's own weight aside"
LENGTHS = by_level((10, 12), (12, 14, 16), (14, 16), (16, 18, 20), (18, 20))
LIFTS = by_level(0, 0, 0, 1, 2)


def random_beam(
    rng: Rng, setting: Setting, supports: tuple[int, ...], unit: Unit, names: str = ""
) -> Beam:
    length, own = setting["beam_length"], rng.between(2, 12) * (setting.level >= 3)
    require(not own or length // 2 not in supports, "the beam's weight has no moment")
    beam = Beam(length, supports, (), own, unit, names)
    return loaded(rng, beam, setting["load_count"], LIFTS[setting.level])


def net_moment(
    see: Trail, beam: Beam, about: int, sense: int, place: str
) -> tuple[Things[int], int]:
    """The given loads, and their moment about a step: clockwise if `sense` is 1."""
    scale, known = beam.unit.scale, beam.known
    given = [n for n, load in enumerate(beam.loads) if load.amount]

    def sentence(number: int, load: Load) -> str:
        steps, size = abs(load.step - about), abs(load.amount) * scale
        what = f"The beam's own {size} {beam.unit.symbol}, at its middle,"
        if number < len(given):
            what = f"The {beam.unit.label(abs(load.amount))}{at(f'load_{given[number]}')}"
        way = "clockwise" if load.amount * (load.step - about) > 0 else "anticlockwise"
        pull, side = "up" if load.amount < 0 else "down", "left" if load.step < about else "right"
        product = f"{size} \u00d7 {steps} = {size * steps}"
        return f"{what} pulls {pull} {steps} step(s) to the {side}: {product}, {way}."

    loads = see.look("Find the given loads.", given, "load_{}".format)
    see.work("measure", f"Take their moments about {place}, measuring in steps.", None)
    see.tell(map, sentence, range(len(known)), known)
    moments = [sense * scale * amount * (step - about) for step, amount in known]
    ahead, back = [one for one in moments if one > 0], [one for one in moments if one < 0]
    way = "clockwise" if sense > 0 else "anticlockwise"
    total = see.work(
        "compute", f"Add the {way} ones: {{result}}.", sum(ahead), how=lambda: summed(ahead)
    )
    if back:
        say, terms = "Subtract the others: {result}.", [total, *back]
        total = see.work("compute", say, sum(terms), unworked=total, how=lambda: summed(terms))
    return loads, total
