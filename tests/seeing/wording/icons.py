"""Readers of the questions about fields, paths and strips of icons.

Order in a strip is taken from where the icons stand, so that "left" means left in the picture.
"""

import math
import operator
from itertools import groupby, pairwise

from matplotlib.path import Path

from .text import NAME, RANK, RANKS, Reading, agreed

_COLOUR = "(red|orange|yellow|green|blue|purple|gray)"
_RUN = "a run is a whole unbroken stretch of neighbouring cells that all hold this icon"
_LONE = "a lone icon is a run too"
_LOOKS = "ignore (?:their |the icons' )?colours and fills"
_NOT_THE_CELL = "the icon, not its cell"


def _shaped(icons, shape):
    found = [icon for icon in icons if icon["shape"] == shape]
    assert found, f"the picture has no {shape!r}"
    return found


def _counting(icons, **operands):
    return Reading(operands, marked=icons, answer=len(icons))


def _distance(first, second):
    return math.dist(first["center"], second["center"])


def _nearer_and_farther(text):
    """The shapes of the reference that a counted icon is nearer to, and of the other."""
    icon = f"the (?:large )?{NAME} icon"
    if text.has("are the two references"):
        pair = text.one(f"{icon} and {icon}")
        named, sense = text.one(f"have {icon} as their (nearer|farther) reference")
        assert named in pair, f"{named!r} is no reference"
        pair = named, pair[pair[0] == named]
    elif text.has("the distance to"):
        first, sense, second = text.one(f"to {icon} (shorter|longer) than the distance to {icon}")
        pair = first, second
    elif text.has("sooner than"):
        sense, pair = "closer", text.one(f"reach {icon} sooner than {icon}")
    else:
        sense, *pair = text.one(f"(closer|nearer|farther) (?:to|from) {icon} than \\w+ {icon}")
    return tuple(pair) if sense in ("closer", "nearer", "shorter") else tuple(pair[::-1])


def icons_closer_to_reference(words, scene):
    target = words.both(lambda text: text.one(f"{NAME} icon(?:s|(?= that is))"))
    nearer, farther = words.both(_nearer_and_farther)
    words.rule.says("in a straight line, from centre to centre")
    (near,), (far,) = (_shaped(scene.of_kind("reference"), shape) for shape in (nearer, farther))
    icons = _shaped(scene.of_kind("icon"), target)
    counted = [icon for icon in icons if _distance(icon, near) < _distance(icon, far)]
    reading = _counting(counted, target_shape=target, reference_shape=nearer, other_shape=farther)
    reading.query_id = "closer_to_reference_count"
    return reading


def icons_kth_nearest(words, scene):
    question, shape = words.question, words.question.one(NAME)
    question.idioms("lettered icons?", 'the large(?= ")')
    *ordinal, sense = question.all(f"(?:{RANK} )?(nearest|farthest)")[0]
    rank = RANKS[ordinal[0]] if ordinal else 1
    words.rule.says(
        "only the lettered icons are ranked", "in a straight line", "to the centre of the other"
    )
    # tests/scenes checks that each letter is under its icon.
    words.rule.says("each letter belongs to the icon just above it")
    words.marks.says("the chosen icon, without its letter")
    (reference,) = _shaped(scene.of_kind("reference"), shape)
    lettered = [icon for icon in scene.of_kind("icon") if icon["label"]]
    lettered.sort(key=lambda icon: _distance(icon, reference), reverse=sense == "farthest")
    assert rank <= len(lettered)
    icon = lettered[rank - 1]
    return Reading({"reference_shape": shape, "rank": rank}, marked=[icon], answer=icon["label"])


def icons_inside_region(words, scene):
    words.question.idioms("region only")
    shape = words.both(lambda text: text.one(NAME))
    inside = words.both(
        lambda text: text.means({"inside|within|contain|fences in": True, "outside": False})
    )
    words.rule.says("the area enclosed by its outline")
    outline, icons = Path(scene.of_kind("region")[0]["corners"]), scene.of_kind("icon")
    counted = [i for i in _shaped(icons, shape) if outline.contains_point(i["center"]) == inside]
    return _counting(counted, target_shape=shape)


def _by_attributes(words, scene):
    shape, colour = words.both(lambda text: (text.one(NAME), text.one(_COLOUR)))
    joins = {
        f"but not both|exactly one of (?:these|the) two|are not {colour}, together with the "
        f"{colour} icons of any other shape"
        "|pass one test and fail one|finish on a single point"
        "|leave out every icon that is in both groups": operator.xor,
        f'{colour} "{shape}" icons?|icons that are {colour}|{colour} icons are "{shape}"'
        f'|both the shape "{shape}" and the colour'
        f"|of them are coloured|icon painted {colour}": operator.and_,
    }
    words.question.idioms("both or neither", "look only at")
    join = words.both(lambda text: text.means(joins))
    words.rule.says("the legend below the icons")
    icons = scene.of_kind("icon")
    assert all(key["bbox"][1] > i["bbox"][3] for key in scene.of_kind("swatch") for i in icons)
    counted = [icon for icon in icons if join(icon["shape"] == shape, icon["color"] == colour)]
    return _counting(counted, target_shape=shape, target_color=colour)


icons_shape_and_color = icons_exactly_one_attribute = _by_attributes


def _walk(words, scene):
    """The stops in the order that the words travel. tests/scenes ties index 0 to START."""
    ways = {
        "from START(?: to END)?|between START": False,
        "from END(?: to START)?|between END": True,
    }
    words.question.idioms("follow the path")
    backward = words.question.means(ways)
    return sorted(scene.of_kind("icon"), key=lambda i: i["position_index"], reverse=backward)


def icons_path_neighbor(words, scene):
    stops = _walk(words, scene)
    words.question.idioms("lettered icon")
    direction = words.question.one("(?:directly|just|immediately|one stop) (before|after)")
    occurrence, shape = words.question.one(f"the (first|second|last) {NAME} icon")
    words.rule.says("order the icons along the path, from START", _LOOKS)
    words.marks.says("the icon at that stop, without its card or letter")
    named = _shaped(stops, shape)[{"first": 0, "second": 1, "last": -1}[occurrence]]
    icon = stops[stops.index(named) + {"before": -1, "after": 1}[direction]]
    operands = {"target_shape": shape, "occurrence": occurrence, "direction": direction}
    return Reading(operands, f"{direction}_{occurrence}_shape_label", [icon], icon["label"])


def icons_occurrences_before(words, scene):
    question, stops = words.question, _walk(words, scene)
    shape, label = words.both(lambda text: text.one(NAME)), question.one("stop labelled ([A-Z])")
    sides = {
        "before|earlier than|between START and|as far as|until": True,
        "after|later than": False,
    }
    words.rule.says(_LOOKS)
    words.marks.says("icon that you count, without its card")
    place = [stop["label"] for stop in stops].index(label)
    stretch = stops[:place] if question.means(sides) else stops[place + 1 :]
    counted = [stop for stop in stretch if stop["shape"] == shape]
    return _counting(counted, target_shape=shape, stop_label=label)


def icons_stops_between(words, scene):
    words.question.idioms("follow the line", "other icons")
    words.question.says("between|separate|from one to the other|intermediate stops")
    words.marks.says("each icon that you count, without its card")
    first, second = words.question.one(f"the {NAME} icon and the {NAME} icon")
    ends = words.rule.means({"do not count the two named": 0, "^count the two named": 1})
    stops = sorted(scene.of_kind("icon"), key=lambda icon: icon["position_index"])
    low, high = sorted(stops.index(_shaped(stops, shape)[0]) for shape in (first, second))
    return _counting(stops[low + 1 - ends : high + ends], first_shape=first, second_shape=second)


def _left_to_right(scene):
    return sorted(scene.of_kind("icon"), key=lambda icon: icon["center"])


def _runs(words, scene):
    shape = words.both(lambda text: text.one(NAME))
    words.rule.says(_RUN, _LONE, _LOOKS)
    words.marks.says(_NOT_THE_CELL)
    groups = groupby(_left_to_right(scene), lambda icon: icon["shape"])
    return shape, [list(run) for name, run in groups if name == shape]


def icons_shape_run(words, scene):
    words.question.idioms("from left to right")
    words.question.says(f"(?:how many|count the)(?: separate)? runs|tally the {NAME} runs|per run")
    shape, runs = _runs(words, scene)
    end = words.marks.means({"leftmost icon of each run": 0, "rightmost icon of each run": -1})
    return _counting([run[end] for run in runs], target_shape=shape)


def icons_longest_run(words, scene):
    shape, runs = _runs(words, scene)
    extremes = {
        "longest|greatest number|record length|best score": max,
        "shortest|smallest number": min,
    }
    best = words.both(lambda text: text.means(extremes))
    return _counting(best(runs, key=len, default=[]), target_shape=shape)


def icons_shape_follows(words, scene):
    question = words.question
    question.idioms("from left to right")
    counted = agreed([question.one(f"{NAME} icons"), words.marks.one(f"the {NAME} icon of each")])
    beside = question.one(f"an? {NAME} icon")
    # Where the other icon stands, as seen from the counted one.
    sides = {
        "directly after|immediately to the right of|left-hand neighbour|directly follow"
        "|just before them|as their predecessor": "left",
        "directly before|immediately to the left of|right-hand neighbour|directly precede"
        "|just after them": "right",
    }
    side = question.means(sides)
    agreed([(beside, side), words.rule.one(f"with the {NAME} icon on the (left|right)")])
    words.rule.says("only pairs in neighbouring cells", _LOOKS)
    words.marks.says(_NOT_THE_CELL)
    step = 1 if side == "left" else -1
    pairs = pairwise(_left_to_right(scene)[::step])
    icons = [icon for other, icon in pairs if (other["shape"], icon["shape"]) == (beside, counted)]
    left, right = (beside, counted)[::step]
    return _counting(icons, left_shape=left, right_shape=right)
