"""What solutions say of turned solids."""

import re
from itertools import groupby

import numpy as np

from tests.oracles import turned_solids as oracle

from .reading import AT, claim, items

SCENE = "turned_solids"
CUBE = r"\(\d, \d, \d\)"
CUBES = rf"((?:{CUBE} ?)+)"
RUNS = r"(\d(?:(?:, | and )\d)*)"
TARGET = r"(the reference|the gap|solid \w)"


def _cubes(told, name):
    if name == "the gap":
        return oracle.gap(told)
    return oracle.cubes_of(told, name.split()[-1].capitalize())


def _are(listed, cubes):
    return set(map(tuple, oracle.cubes_in(listed))) == oracle.settled(cubes)


def _turns(words):
    found = re.findall(r"(anti)?clockwise about (\w)", words or "")
    return [oracle.quarter_turn(axis, anti) for anti, axis in found]


def _runs(cubes):
    lengths = []
    for axis in range(3):
        lined = sorted((*np.delete(cube, axis), cube[axis]) for cube in cubes)
        keys = ((*cube[:2], cube[2] - place) for place, cube in enumerate(lined))
        lengths += [len(list(run)) for _, run in groupby(keys)]
    return sorted((str(length) for length in lengths if length > 1), reverse=True)


def _is_unlike(cubes, others):
    mirrored = oracle.settled(cubes, oracle.REFLECTION)
    return not oracle.rotations(cubes, others) and not oracle.rotations(mirrored, others)


@claim(SCENE, rf"(?:Solid (\w)|The (\w+) solid){AT} has cubes {CUBES}")
def solid(told, letter, name, mark, cubes):
    label = letter or name.capitalize()
    return _are(cubes, oracle.cubes_of(told, label)) and told.points(mark, label=label)


@claim(SCENE, rf"The gap in the block{AT} has cubes {CUBES}")
def gap(told, mark, cubes):
    return _are(cubes, oracle.gap(told)) and told.points(mark, label="Block")


@claim(SCENE, rf"The straight runs of {TARGET} have {RUNS}")
def runs_of_the_target(told, name, runs):
    return items(runs) == _runs(_cubes(told, name))


@claim(SCENE, rf"Solid (\w) has straight runs of {RUNS}, unlike {TARGET}")
def other_runs(told, letter, runs, name):
    return items(runs) == _runs(_cubes(told, letter)) != _runs(_cubes(told, name))


@claim(SCENE, rf"Solid (\w) has the same runs as {TARGET}, but")
def same_runs(told, letter, name):
    own, target = _cubes(told, letter), _cubes(told, name)
    return _runs(own) == _runs(target) and _is_unlike(own, target)


@claim(SCENE, rf"Solid (\w), with straight runs of {RUNS}, is a new shape")
def new_shape(told, letter, runs):
    own, earlier = _cubes(told, letter), (s for s in oracle.options(told) if s["label"] < letter)
    return items(runs) == _runs(own) and all(_is_unlike(own, one["cubes"]) for one in earlier)


@claim(SCENE, rf"Solid (\w) is {TARGET}(, reflected in x,)? (?:as it stands|after the ([^.]*))")
def likeness(told, letter, name, reflected, turns):
    matrices = [oracle.REFLECTION] * bool(reflected) + _turns(turns)
    return oracle.settled(_cubes(told, name), *matrices) == oracle.settled(_cubes(told, letter))


@claim(SCENE, rf"the (\w+) turn\. Turning (.*?) takes \(x, y, z\) to \((.*?)\)\. .*? are {CUBES}")
def turn(told, ordinal, words, image, cubes):
    done = told.params["turns"].split()[: ["first", "second", "third", "fourth"].index(ordinal) + 1]
    matrices = [oracle.quarter_turn(axis, way == "+") for axis, way in done]
    stated = np.array(eval(image, dict(zip("xyz", np.eye(3), strict=True))))
    is_so = (stated == matrices[-1]).all() and (stated == _turns(words)[0]).all()
    return is_so and _are(cubes, oracle.settled(_cubes(told, "the reference"), *matrices))


@claim(SCENE, r"It is the (quarter turns? [^.]*)")
def rotation(told, turns):
    turned = oracle.settled(_cubes(told, "the reference"), *_turns(turns))
    return turned == oracle.settled(_cubes(told, "turned"))


@claim(
    SCENE,
    rf"The (\w+) face{AT}, the (\w+) of ({CUBE}), becomes the (\w+) of ({CUBE}), "
    rf"which bears (\w){AT}",
)
def followed(told, colour, mark, side, cube, way, end, letter, other_mark):
    before, after = told.the("face", color=colour), oracle.image_of(told, colour)
    places = [(face["side"], [face["cube"]]) for face in (before, after)]
    is_so = places == [(side, oracle.cubes_in(cube)), (way, oracle.cubes_in(end))]
    points = told.points(mark, color=colour) and told.points(other_mark, label=letter)
    return is_so and points and after["label"] == letter
