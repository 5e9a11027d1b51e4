"""What the tasks on the floor share: priors, and how a solution places the solids."""

from trace_tasks_dataset.core.errors import require
from trace_tasks_dataset.core.knobs import by_level
from trace_tasks_dataset.core.rng import Rng
from trace_tasks_dataset.models.floor_solids import KINDS, Solid, any_camera, stood, turned
from trace_tasks_dataset.programs import Setting, Things, Trail, at
from trace_tasks_dataset.scenes.perspective_floor import PerspectiveFloor, solid_id

ON_TILES = "The tiles are equal squares, and each solid stands in the middle of one."
COUNTING = "counting columns from the left and rows from the front"
SOLIDS = by_level(5, 7, 9, 11, 13)
SIDES = {"floor_side": by_level((5,), (6,), (6,), (7,), (8,))}
TWO_VIEWS = {
    "floor_side": by_level((4,), (5,), (6,), (7,), (8,)),
    "kind_count": by_level((2,), (2,), (2,), (1,), (1,)),
}
_TURNS = ("", "a quarter turn clockwise", "a half turn", "a quarter turn anticlockwise")
_HEIGHTS = (0.6, 0.7, 0.8, 0.9, 1.0)


def one_view(rng: Rng, setting: Setting) -> PerspectiveFloor:
    camera, paints = any_camera(rng, setting["floor_side"], 0.85), range(SOLIDS[setting.level])
    solids = [Solid((0, 0), rng.choice(KINDS), rng.choice(_HEIGHTS), paint) for paint in paints]
    return PerspectiveFloor(camera, tuple(stood(rng, {0: camera}, solids)))


def two_views(rng: Rng, setting: Setting, *, one_moves: bool) -> PerspectiveFloor:
    side, quarters = setting["floor_side"], rng.between(1, 3)
    views = {0: any_camera(rng, side), quarters: any_camera(rng, side)}
    kinds = enumerate(rng.sample(KINDS, setting["kind_count"]))
    sorts = [Solid((0, 0), kind, rng.choice(_HEIGHTS[:3]), paint) for paint, kind in kinds]
    wanted = [rng.choice(sorts) for _ in range(SOLIDS[setting.level])]
    before = after = stood(rng, views, wanted + wanted[:one_moves])
    if one_moves:
        old, new = rng.sample([one for one in before if one.kind == wanted[0].kind], 2)
        before, after = ([one for one in before if one != absent] for absent in (new, old))
    second = tuple(turned(solid, side, quarters) for solid in rng.shuffled(after))
    return PerspectiveFloor(
        views[0], tuple(before), views[quarters], second, not one_moves, quarters
    )


def place_solids(see: Trail, floor: PerspectiveFloor) -> Things[str]:
    solids = floor.lettered
    every = see.look(f"Find each solid's tile, {COUNTING}.", solids, solid_id, name=str)
    return every.listed(lambda letter: f"{letter}{at(solid_id(letter))} on {solids[letter].tile}")


def find_the_turn(see: Trail, floor: PerspectiveFloor, strays: int) -> int:
    """The quarter turns under which all solids but so many are found in the second view."""
    place_solids(see, floor)
    see.work("look", "Read the second view likewise.", None)
    tiles = ("({}, {})".format(*tile) for tile in sorted(one.tile for one in floor.second_view))
    see.tell(lambda: f"Its solids are on {'; '.join(tiles)}.")
    fitting = [quarters for quarters in range(4) if len(floor.strays(quarters)) <= strays]
    require(len(fitting) == 1, "not just one side fits the second view")
    say, turn = "Try each turn of the floor against it.", fitting[0]
    followed = see.work("transform", say, turn, unworked=0)
    see.tell(lambda: f"Seen from above, the floor has made {_TURNS[turn]}.")
    return followed
