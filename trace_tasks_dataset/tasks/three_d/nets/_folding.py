"""What the tasks on nets share: how a solution tells of a fold."""

from trace_tasks_dataset.core.words import listing
from trace_tasks_dataset.models.cube_net import FACE_NAMES, SIDES, Net, folded, neighbours
from trace_tasks_dataset.models.cube_net_sheet import REFERENCE
from trace_tasks_dataset.programs import Trail, at
from trace_tasks_dataset.scenes.nets import net_id

OUTSIDE = "The printed side of a net is the outside of its cube, and the way a mark points counts."


def folding(caption: str, net: Net) -> str:
    names = listing(FACE_NAMES[frame.out] for frame in folded(net.squares))
    called = "the net" if caption == REFERENCE else caption.lower()
    return f"Row by row, the squares of {called}{at(net_id(caption))} become the {names}."


def fold_the_reference(see: Trail, net: Net) -> None:
    say = "Work out what surrounds each mark on the reference cube, clockwise from the mark's top."
    see.work("transform", say, None, [net_id(REFERENCE)])
    see.tell(
        lambda: [f"Round the {mark} lie {listing(ring)}." for mark, ring in neighbours(net).items()]
    )


def verdict(called: str, net: Net, reference: Net) -> str:
    if not (clash := net.clash(reference)):
        return f"{called} agrees on every side."
    mark, side = clash
    found, wanted = (neighbours(one)[mark][side] for one in (net, reference))
    return f"{called} has the {found} beyond the {mark}'s {SIDES[side]}, and not the {wanted}."
