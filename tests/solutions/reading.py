"""Reads a worked solution, and holds what it says to the trace's scene.

A claim is a pattern with a test of its groups. A number that no claim takes into account, and that
the question does not hold, fails the check, so a new kind of sentence must be taught.
"""

import json
import re
from collections import defaultdict
from fractions import Fraction

from tests import oracles

CLAIMS = defaultdict(list)
AT = r"(?: (?:at|starting at|to) @(\d+))?"
"""A mark, if there is one. Its group is for `Told.points`."""
_MARK = re.compile(r"\[[\d.]+(?:, [\d.]+)+\]")
_LIST_LABEL = re.compile(r"^(?:\d+\. |Step \d+: | *- )", re.M)
_NUMBER = r"\d+(?:\.\d+)?"
_FRAMES = {"thousand": (1000, 0.5), "hundred": (100, 0.05), "unit": (1, 0.0005)}


def claim(scene_ids, pattern):
    def register(test):
        for scene_id in scene_ids.split():
            CLAIMS[scene_id].append((re.compile(pattern), test))
        return test

    return register


def items(listed):
    return re.split(r", | and |; ", listed)


def prose_of(row):
    return _LIST_LABEL.sub("", row["solution"].rpartition("\n\n")[0])


def sentences_of(row):
    return re.split(r"(?<=\.)\s+", prose_of(row))


class Told(oracles.Scene):
    """A row's scene, and its solution with "@n" for each mark."""

    def __init__(self, row):
        self.row, self.trace = row, json.loads(row["trace"])
        super().__init__(self.trace["scene_ir"]["entities"], self.trace["scene_ir"]["relations"])
        self.params, self.marked = self.trace["query_spec"]["params"], []
        self.text = " ".join(_MARK.sub(self._numbered, prose_of(row)).split())

    def _numbered(self, mark):
        found = [entity for entity in self.entities if self._fits(json.loads(mark[0]), entity)]
        assert found, f"nothing stands at {mark[0]}"
        self.marked.append(found)
        return f"@{len(self.marked) - 1}"

    def _fits(self, written, entity):
        row, spec = self.row, self.trace["render_spec"]
        drawn = entity["center" if row["annotation_type"] == "point_set" else "bbox"]
        for axis, value in enumerate(drawn if len(drawn) == len(written) else ()):
            side = ("width", "height")[axis % 2]
            extent, slack = _FRAMES.get(row.get("frame"), (row[side], 0))
            slack += 0.5 * extent / row[side] * ("scale" in spec) + 1e-9
            if abs(written[axis ^ row.get("y_first", 0)] - value * extent / spec[side]) > slack:
                return False
        return len(drawn) == len(written)

    def at(self, mark, *kinds):
        (entity,) = (one for one in self.marked[int(mark)] if one["kind"] in kinds)
        return entity

    def points(self, mark, **facts):
        """Whether something with these facts stands at the mark, if there is a mark."""
        return mark is None or any(facts.items() <= one.items() for one in self.marked[int(mark)])

    def the(self, kind, **facts):
        (entity,) = (one for one in self.of_kind(kind) if facts.items() <= one.items())
        return entity


def _adds_up(told, sum_, result):
    return eval(re.sub(_NUMBER, r"Fraction('\g<0>')", sum_)) == Fraction(result)


def _concludes(told, answer):
    return answer == _as_said(told.row)


def _as_said(row):
    if row["answer_type"] != "list":
        return str(row["answer"])
    *rest, last = map(str, json.loads(row["answer"]))
    return f"{', '.join(rest)} and {last}" if rest else last


_GENERAL = (
    (re.compile(rf"(?<![\w@])(-?{_NUMBER}(?: [-+*/] {_NUMBER})+) = (-?{_NUMBER})"), _adds_up),
    (re.compile(r"((?:(?<= )-)?\b\d+(?:[.:/]\d+)?|\b[A-Z])\b[^\dA-Z.]*\.$"), _concludes),
)


def check_claims(row):
    told, taken = Told(row), set()
    sums, ending = _GENERAL
    if row["answer_type"] in ("text", "list"):  # Which have no shape of their own to look for.
        ending = re.compile(rf'(?<=[ "])({re.escape(_as_said(row))})"?\.$'), _concludes
    assert ending[0].search(told.text), f"it does not end in the answer: {told.text}"
    for pattern, test in (sums, ending, *CLAIMS[row["scene_id"]]):
        for found in pattern.finditer(told.text):
            assert test(told, *found.groups()), f"{row['id']}: {found[0]!r} is false"
            taken.update(range(*found.span()))
    numbers = re.finditer(r"(?<![\w@])\d+", told.text)
    asked = re.findall(r"\d+", row["question"])
    unread = [n for n in numbers if n.start() not in taken and n[0] not in asked]
    assert not unread, [told.text[max(0, n.start() - 40) : n.end() + 20] for n in unread]


def check_nothing_is_given_away(rows):
    """No conclusion comes early, and no early place holds the answer in row after row."""
    holds = []
    for row in rows:
        *working, _ = sentences = [_MARK.sub("", sentence) for sentence in sentences_of(row)]
        assert not re.search(r"\banswer\b", " ".join(working)), row["id"]
        early = " ".join(sentences[: max(1, len(sentences) // 2)])
        tokens = re.findall(r"\b\d+\b" if row["answer_type"] == "integer" else r"\b[A-Z]\b", early)
        places = [*enumerate(tokens), *enumerate(tokens, start=-len(tokens))]
        holds.append({place for place, token in places if token == str(row["answer"])})
    assert len({row["answer"] for row in rows}) > 2
    assert not set.intersection(*holds), "an early sentence always holds the answer"
