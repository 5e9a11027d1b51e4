from itertools import combinations

import pytest
from coloraide import Color

from trace_tasks_dataset.draw.colour import hex_code
from trace_tasks_dataset.draw.named_colours import NAMED_COLOURS, named_colour
from trace_tasks_dataset.draw.themes import THEMES

LEAST_DISTANCE = 18
"""In CIEDE2000, where about 2 can just be seen."""
DEFICIENCIES = ("protan", "deutan", "tritan")
MODELS = ("brettel", "machado")  # Brettel, Viénot and Mollon 1997; Machado et al. 2009
HUES = {"red": (350, 370), "orange": (25, 40), "blue": (210, 240)}
LIGHT_AND_DARK = ("paper", "charcoal")


def palette(theme):
    return {name: Color(hex_code(named_colour(name, THEMES[theme]))) for name in NAMED_COLOURS}


def least_distance(colours, deficiency, model):
    seen = [colour.filter(deficiency, method=model).clip("srgb") for colour in colours]
    return min(a.delta_e(b, method="2000") for a, b in combinations(seen, 2))


@pytest.mark.parametrize("theme", THEMES)
def test_each_stands_out_from_the_panel(theme):
    panel = hex_code(THEMES[theme].panel)
    assert all(colour.contrast(panel) >= 3 for colour in palette(theme).values())


@pytest.mark.parametrize("theme", LIGHT_AND_DARK)
def test_each_is_a_plain_case_of_its_name(theme):
    for name, colour in palette(theme).items():
        hue, saturation, value = colour.convert("hsv").coords()
        if name == "gray":
            assert saturation < 0.01 and 0.4 < value < 0.75
        else:
            low, high = HUES[name]
            assert (hue - low) % 360 <= high - low and saturation > 0.8 and value > 0.7


@pytest.mark.parametrize("theme", LIGHT_AND_DARK)
@pytest.mark.parametrize("deficiency", DEFICIENCIES)
@pytest.mark.parametrize("model", MODELS)
def test_they_stay_far_apart_with_colour_blindness(theme, deficiency, model):
    colours = [*palette(theme).values(), Color(hex_code(THEMES[theme].panel))]
    assert least_distance(colours, deficiency, model) >= LEAST_DISTANCE


@pytest.mark.parametrize("model", MODELS)
def test_the_measure_catches_a_red_and_green_that_merge(model):
    red, green = (Color(hex_code(THEMES["paper"].accents[name])) for name in ("red", "green"))
    assert red.delta_e(green, method="2000") > 50
    assert least_distance([red, green], "deutan", model) < LEAST_DISTANCE
