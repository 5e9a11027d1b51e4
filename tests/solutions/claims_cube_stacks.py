"""What solutions say of stacks of cubes."""

from tests.oracles import cube_stacks as oracle

from .reading import AT, claim, items

SCENE = "cube_stacks"
SQUARE = rf"row (\d), place (\d){AT}"
NUMBERS = r"(\d+(?:(?:, | and )\d+)*)"
SUM = r"(\d+(?: \+ \d+)*)"


def _numbers(listed):
    return [int(number) for number in items(listed.replace(" + ", ", "))]


def _height(told, row, place):
    found = (c for c in told.of_kind("column") if (c["row"], c["place"]) == (int(row), int(place)))
    return next(found, {"height": 0})["height"]


def _heights(told, **facts):
    return [c["height"] for c in told.of_kind("column") if facts.items() <= c.items()]


def _beside(row, place):
    row, place = int(row), int(place)
    return [(row - 1, place), (row, place - 1), (row, place + 1), (row + 1, place)]


@claim(SCENE, SQUARE)
def square(told, row, place, mark):
    return _height(told, row, place) and told.points(mark, row=int(row), place=int(place))


@claim(SCENE, rf"Row (\d){AT} has heights {NUMBERS}")
def row_of_heights(told, row, mark, heights):
    is_so = _numbers(heights) == _heights(told, row=int(row))
    return is_so and told.points(mark, row=int(row), place=1)


@claim(SCENE, rf"Row (\d) holds {SUM} =")
def row_total(told, row, terms):
    return _numbers(terms) == _heights(told, row=int(row))


@claim(
    SCENE, rf"In {SQUARE}, beside heights of {NUMBERS}, the cubes from the bottom have {NUMBERS}"
)
def sprayed(told, row, place, mark, beside, faces):
    cubes = oracle.cubes_of(told)
    own = [cube for cube in cubes if cube[:2] == (int(row), int(place))]
    is_so = _numbers(beside) == [_height(told, *other) for other in _beside(row, place)]
    return is_so and _numbers(faces) == [oracle.open_faces(cubes, cube) for cube in own]


@claim(SCENE, r"the (red|blue|orange) columns: (.*?)\.")
def coloured(told, colour, listed):
    own = [c for c in told.of_kind("column") if c.get("color") == colour]
    names = [f"row {column['row']}, place {column['place']}" for column in own]
    return [name.partition(" at")[0] for name in listed.split("; ")] == names


@claim(SCENE, rf"In {SQUARE}, a height of (\d) beside one of (\d) gives (\d)")
def touching(told, row, place, mark, height, reach, count):
    colour, here = told.params["color"], (int(row), int(place))
    beside = (_heights(told, row=r, place=p, color=colour) for r, p in _beside(row, place))
    found = sum(cube[:2] == here for cube in oracle.touching(told, colour))
    return [int(height), [int(reach)], int(count)] == [_height(told, *here), max(beside), found]


@claim(SCENE, rf"The (place|row)s reach {NUMBERS}")
def skyline(told, way, heights):
    lanes = sorted({column[way] for column in told.of_kind("column")})
    return _numbers(heights) == [max(_heights(told, **{way: lane})) for lane in lanes]


@claim(SCENE, rf"The column in {SQUARE} can take \d - (\d) = (\d)")
def room(told, row, place, mark, height, count):
    found = sum(cube[:2] == (int(row), int(place)) for cube in oracle.additions(told))
    return (int(height), int(count)) == (_height(told, row, place), found)


@claim(SCENE, r"Strip (\d) from the left meets (.*?), so from the bottom it shows (.*?)\.")
def strip(told, number, met, shown):
    lane, side = int(number) - 1, told.params["side"]
    columns = [f"{c['height']} {c['color']}" for c in oracle.lanes(told, side)[lane] if c["height"]]
    bands = [band.split() for band in items(shown) if band != "nothing"]
    squares = [colour for count, colour in bands for _ in range(int(count))]
    return items(met) == (columns or ["nothing"]) and squares == oracle.view(told, side)[lane]


@claim(SCENE, r"agree in strip (\d): (.*?)\.")
def agreeing(told, number, listed):
    lane = int(number) - 1
    wanted = oracle.view(told, told.params["side"])[lane]
    return all(told.the("view", label=name[0])["strips"][lane] == wanted for name in items(listed))
