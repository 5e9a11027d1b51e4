"""Badges as loops of text: one is a turn of another if it occurs in the other written twice."""

import json
import re
from itertools import combinations

from . import Scene


def read_text(text):
    found = re.findall(r"Badge (\w+): ([a-z-]+)\.", text)
    return Scene(
        [{"kind": "badge", "label": name, "arms": arms.split("-")} for name, arms in found]
    )


def badge(scene, label):
    (found,) = (one for one in scene.of_kind("badge") if one["label"] == label)
    return found


def lettered(scene):
    badges = [one for one in scene.of_kind("badge") if one["label"] != "sample"]
    return sorted(badges, key=lambda one: one["label"])


def is_turn(first, second):
    assert len(first) == len(second)
    return " ".join(first) in " ".join(second * 2)


def match(first, second, may_flip=False):
    one, other = first["arms"], second["arms"]
    return is_turn(one, other) or (may_flip and is_turn(one[::-1], other))


def icons_copy_count(scene, params, query_id):
    copies = [one for one in lettered(scene) if match(one, badge(scene, "sample"))]
    return len(copies), copies


def icons_mirror_image(scene, params, query_id):
    sample = badge(scene, "sample")["arms"]
    assert not is_turn(sample[::-1], sample)
    (image,) = (one for one in lettered(scene) if is_turn(sample[::-1], one["arms"]))
    return image["label"], [image]


def icons_unmatched_badge(scene, params, query_id):
    badges = lettered(scene)
    (alone,) = (one for one in badges if sum(match(one, other) for other in badges) == 1)
    return alone["label"], [alone]


def icons_matching_pair(scene, params, query_id):
    (pair,) = (pair for pair in combinations(lettered(scene), 2) if match(*pair))
    return json.dumps([one["label"] for one in pair]), list(pair)


def icons_design_count(scene, params, query_id):
    badges, may_flip = lettered(scene), {"turning": False, "flipping": True}[query_id]
    firsts = [
        one
        for place, one in enumerate(badges)
        if not any(match(one, earlier, may_flip) for earlier in badges[:place])
    ]
    return len(firsts), firsts
