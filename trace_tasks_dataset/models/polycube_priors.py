"""Line-ups of solids at random. The options come first, and the reference suits any one of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, product
from typing import TypeVar

from ..core.errors import require
from ..core.rng import Rng
from .cube_stack import Stack, shows_top
from .polycube import (
    MIRROR,
    ROUTES,
    STEPS,
    STILL,
    TURNS,
    Rotation,
    Solid,
    can_join,
    form_of,
    grown,
    is_readable,
    mirrored_form,
    posed,
    readable_poses,
    rotated,
    rotation_of,
    rotations_between,
    shape_of,
    stepped,
)
from .polycube_lineup import Face, Lineup, TurnedPair, moved_faces
from .voxel_sight import FACES, HIGH_CAMERAS, LOW_CAMERAS, Camera, Cell, packed, share_shown, sight

T = TypeVar("T")
_SWIVELS = TURNS["y+"], TURNS["y-"]


def _first(
    count: int, found: Iterable[T], lack: str = "a solid has too few clear poses"
) -> list[T]:
    taken = list(islice(found, count))
    require(len(taken) == count, lack)
    return taken


def _unlike(count: int, found: Iterable[T], solid: Callable[[T], Solid], handed: bool) -> list[T]:
    """No two are the same or mirror images. If `handed`, none is its own mirror image."""
    kept: dict[tuple[int, ...], T] = {}
    for one in found:
        if not handed or form_of(solid(one)) != mirrored_form(solid(one)):
            kept.setdefault(shape_of(solid(one)), one)
        if len(kept) == count:
            break
    return _first(count, kept.values(), "too few shapes are unlike")


def _kin(rng: Rng, cubes: int, count: int) -> list[list[Cell]]:
    """Handed solids that share all but one cube, so that none is more typical than another."""
    core = grown(rng, cubes - 1)
    sites = (stepped(cell, step) for cell, step in rng.shuffled(product(core, STEPS)))
    return _unlike(count, ([*core, site] for site in sites if can_join(core, site)), posed, True)


def _family(rng: Rng, cubes: int, count: int, plain: bool) -> list[Solid]:
    """Kin and their mirror images; or, if `plain`, solids that are unrelated."""
    if plain:
        return _unlike(count, (posed(grown(rng, cubes)) for _ in range(40)), posed, False)
    return [one for kin in _kin(rng, cubes, count // 2) for one in (posed(kin), posed(kin, MIRROR))]


def look_alikes(rng: Rng, cubes: int, count: int, plain: bool) -> Lineup:
    """If `plain`, the reference is an option after one quarter turn about the upright."""
    camera, pairs = rng.choice(LOW_CAMERAS), []
    for solid in rng.shuffled(_family(rng, cubes, count, plain)):
        poses = readable_poses(rng, camera, solid)
        (option,) = _first(1, poses)
        if plain:
            swivelled = (posed(option, turn) for turn in rng.shuffled(_SWIVELS))
            poses = (pose for pose in swivelled if pose != option and is_readable(camera, pose))
        pairs.append((option, *_first(1, poses)))
    options, references = zip(*pairs, strict=True)
    return Lineup(camera, options, rng.choice(references), references)


def assortment(rng: Rng, cubes: int, count: int, kinds: int, plain: bool) -> Lineup:
    """So many solids, of up to so many kinds, no two of which stand alike."""
    camera, family = rng.choice(LOW_CAMERAS), _family(rng, cubes, kinds, plain)
    present, options = rng.sample(family, rng.between(1, min(count, kinds))), []
    for solid, copies in zip(present, rng.partition(count, len(present), 1), strict=True):
        options += _first(copies, readable_poses(rng, camera, solid))
    return Lineup(camera, tuple(rng.shuffled(options)))


@cache
def sequences(length: int) -> dict[str, Rotation]:
    """Quarter turns, such as "x+ z-", of which no two in a row are about one axis."""
    return {
        " ".join(turns): rotation_of(turns)
        for turns in product(TURNS, repeat=length)
        if all(turns[k - 1][0] != turns[k][0] for k in range(1, length))
    }


def turned_copies(rng: Rng, cubes: int, turns: int, hands: int, kin: int, poses: int) -> Lineup:
    """Kin in both hands or in one. Those of a hand stand in the same ways, so many turns away."""
    camera, solids = rng.choice(LOW_CAMERAS), _kin(rng, cubes, kin)
    ends, references, options = list(dict.fromkeys(sequences(turns).values())), [], []
    for hand in rng.sample((STILL, MIRROR), hands):
        group = [posed(solid, hand) for solid in solids]

        def is_clear(rotation: Rotation, group: Sequence[Solid] = group) -> bool:
            return all(is_readable(camera, posed(solid, rotation)) for solid in group)

        (start,) = _first(1, filter(is_clear, rng.shuffled(ROUTES)))
        reached = (rotated(start, end) for end in rng.shuffled(ends))
        shown = _first(poses, (one for one in reached if one != start and is_clear(one)))
        references += [posed(solid, start) for solid in group]
        options += [posed(solid, rotation) for solid in group for rotation in shown]
    require(len({*options, *references}) == len(options + references), "two poses are alike")
    return Lineup(camera, tuple(rng.shuffled(options)), rng.choice(references), turn_count=turns)


def _flipped(stack: Stack) -> Stack:
    """Its mirror image in the diagonal that runs towards the camera."""
    return Stack(stack.camera, tuple(zip(*stack.heights, strict=True)), stack.limit)


def _gap(stack: Stack) -> Solid:
    columns = stack.columns.items()
    return posed((x, y, z) for (z, x), height in columns for y in range(height, stack.limit))


def _dug(rng: Rng, stack: Stack) -> Iterator[Stack]:
    """With one more cube gone, next to the gap, and the top under it in sight in either hand."""
    heights, limit = stack.columns, stack.limit
    for square in rng.shuffled(heights):
        near, left = (square, *stack.around(square)), heights[square] - 1
        if not left or all(heights.get(other, limit) == limit for other in near):
            continue
        above = [(x, y, z) for x, y, z in stack.cubes if y >= left and (z, x) != square]
        hands = (square, above), (square[::-1], [cell[::-1] for cell in above])
        if all(shows_top(stack.camera, at, left, list(map(packed, cells))) for at, cells in hands):
            yield stack.with_heights({square: left})


def _broken(rng: Rng, whole: Stack, cubes: int) -> Stack:
    side = len(whole.heights)
    stack = whole.with_heights({(side - 1, rng.between(1, side - 1)): whole.limit - 1})
    for _ in range(cubes - 1):
        (stack,) = _first(1, _dug(rng, stack), "the gap cannot grow")
    return stack


def _turned(rng: Rng, camera: Camera, solid: Solid) -> Solid:
    """Never as it stands, which for a gap is often one of only a few clear poses."""
    return _first(1, (pose for pose in readable_poses(rng, camera, solid) if pose != solid))[0]


def broken_blocks(rng: Rng, size: Cell, cubes: int, count: int, plain: bool) -> Lineup:
    """Pieces, each dug from a square block: kin and their mirror images, unless `plain`."""
    camera, (side, height, _) = rng.choice(HIGH_CAMERAS), size
    whole = Stack(camera, ((height,) * side,) * side, height)
    if plain:
        blocks = _unlike(count, (_broken(rng, whole, cubes) for _ in range(20)), _gap, False)
    else:
        blocks = _unlike(count // 2, _dug(rng, _broken(rng, whole, cubes - 1)), _gap, True)
        blocks = rng.shuffled([*blocks, *map(_flipped, blocks)])
    options = tuple(_turned(rng, camera, _gap(block)) for block in blocks)
    require(all(block.is_readable() for block in blocks), "a column's height cannot be told")
    references = tuple(posed(block.cubes) for block in blocks)
    return Lineup(camera, options, rng.choice(references), references, size)


def _faces_shown(camera: Camera, solid: Solid, least: float) -> list[Face]:
    seen = sight(camera, solid).items()
    return [(cell, face) for cell, one in seen for face in FACES if share_shown(one, face) >= least]


def turned_pair(rng: Rng, cubes: int, colours: int, names: int, plain: bool) -> TurnedPair:
    """The letters come first, on faces that are wholly in sight. Colours go on any that can be."""
    camera = rng.choice(LOW_CAMERAS)
    (solid,) = _first(1, readable_poses(rng, camera, posed(grown(rng, cubes))))
    require(len(list(rotations_between(solid, solid))) == 1, "the solid is symmetric")
    rotations = rng.shuffled(TURNS.values() if plain else list(ROUTES)[1:])
    clear = (r for r in rotations if moved_faces(solid, r) and is_readable(camera, posed(solid, r)))
    (rotation,) = _first(1, clear)
    whole = rng.shuffled(_faces_shown(camera, posed(solid, rotation), 1))
    named, moved = _first(names, whole, "too few faces show"), moved_faces(solid, rotation)
    both = (face for face in _faces_shown(camera, solid, 0.75) if moved.get(face) in named)
    coloured = _first(colours, rng.shuffled(both), "too few faces show in both")
    return TurnedPair(camera, solid, rotation, tuple(coloured), tuple(named))
