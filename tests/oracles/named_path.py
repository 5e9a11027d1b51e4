import re

from . import Scene


def read_text(text):
    listed = text[text.index("\nSTART\n") : text.rindex("\nEND")]
    stops = re.findall(r'"(.+)" icon(?:, labelled (\w))?', listed)
    return Scene(
        [
            {"kind": "icon", "position_index": index, "shape": shape, "label": label or None}
            for index, (shape, label) in enumerate(stops)
        ]
    )


def walk(scene):
    """The icons from START to END."""
    stops = sorted(scene.of_kind("icon"), key=lambda icon: icon["position_index"])
    assert [icon["position_index"] for icon in stops] == list(range(len(stops)))
    labels = sorted(icon["label"] for icon in stops if icon["label"])
    assert "ABCDEFGHIJ".startswith("".join(labels))
    return stops


def icons_path_neighbor(scene, params, query_id):
    direction, which, _, _ = query_id.split("_")
    stops = walk(scene)
    marked = "".join("T" if icon["shape"] == params["target_shape"] else "." for icon in stops)
    assert re.fullmatch(r"(\.+T){2,}\.+", marked)
    assert not any(icon["label"] for icon in stops if icon["shape"] == params["target_shape"])
    lead = {"first": r"\.*", "second": r"\.*T\.*", "last": ".*"}[which]
    match = re.match(f"{lead}(?P<before>.)T(?P<after>.)", marked)
    icon = stops[match.start(direction)]
    assert icon["label"]
    return icon["label"], [icon]


def icons_stops_between(scene, params, query_id):
    ends = [params["first_shape"], params["second_shape"]]
    stops = walk(scene)
    assert sorted(icon["shape"] for icon in stops if icon["shape"] in ends) == sorted(set(ends))
    inside, between = False, []
    for icon in stops:
        if icon["shape"] in ends:
            inside = not inside
        elif inside:
            between.append(icon)
    return len(between), between


def icons_occurrences_before(scene, params, query_id):
    (stop,) = [icon for icon in walk(scene) if icon["label"] == params["stop_label"]]
    targets = [icon for icon in walk(scene) if icon["shape"] == params["target_shape"]]
    assert targets and stop not in targets
    earlier = [icon for icon in targets if icon["position_index"] < stop["position_index"]]
    return len(earlier), earlier
