"""Takes a picture's labels one by one by where they stand, as a reader of a page does."""

from datetime import datetime

_DATES = ("%d %b %Y", "%b %d, %Y", "%Y-%m-%d", "%d-%b-%Y")


def level(box):
    return (box[1] + box[3]) / 2


def iso_date(written):
    for form in _DATES:
        try:
            return str(datetime.strptime(written, form).date())
        except ValueError:
            continue
    return None


class Labels:
    def __init__(self, seen):
        self.name, self.left = seen.name, list(seen.texts)

    def take(self, role, test=lambda box: True):
        """Those of this role whose box passes the test, from left to right."""
        found = [one for one in self.left if one["role"] == role and test(one["bbox"])]
        self.left = [one for one in self.left if all(one is not other for other in found)]
        return sorted(found, key=lambda one: one["bbox"][0])

    def text(self, role, test):
        found = self.take(role, test)
        assert len(found) == 1, f"{self.name}: {len(found)} labels stand where one {role} should"
        return found[0]["text"]

    def at(self, role, entity):
        return self.text(role, lambda box: box == entity["bbox"])

    def beside(self, role, box, reach):
        """The one that is level with a box, and starts within this reach to its left."""
        return self.text(
            role, lambda b: abs(level(b) - level(box)) < 10 and 0 < box[0] - b[0] < reach
        )

    def agree(self, read, traced, entity):
        assert read == traced, f"{self.name}: {entity['id']} shows {read!r}, not {traced!r}"

    def finish(self):
        assert not self.left, f"{self.name}: nothing accounts for the labels {self.left}"
