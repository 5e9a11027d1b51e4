import re

from . import Scene


def read_text(text):
    shapes = re.findall(r'"([^"]+)"', text)
    return Scene([{"kind": "icon", "cell_index": i, "shape": s} for i, s in enumerate(shapes)])


def find(scene, pattern, **shapes):
    """The icons of each match, in a row spelled with one letter for each of the named shapes."""
    icons = sorted(scene.of_kind("icon"), key=lambda icon: icon["cell_index"])
    assert [icon["cell_index"] for icon in icons] == list(range(len(icons)))
    letters = {shape: letter for letter, shape in shapes.items()}
    spelled = "".join(letters.get(icon["shape"], ".") for icon in icons)
    assert all(letter in spelled for letter in shapes)
    return [icons[match.start() : match.end()] for match in re.finditer(pattern, spelled)]


def icons_shape_run(scene, params, query_id):
    runs = find(scene, "T+", T=params["target_shape"])
    return len(runs), [run[0] for run in runs]


def icons_longest_run(scene, params, query_id):
    longest, *others = sorted(find(scene, "T+", T=params["target_shape"]), key=len, reverse=True)
    assert all(len(run) < len(longest) for run in others)
    return len(longest), longest


def icons_shape_follows(scene, params, query_id):
    pairs = find(scene, "LR", L=params["left_shape"], R=params["right_shape"])
    return len(pairs), [right for _, right in pairs]
