"""What the questions about a path share."""

from trace_tasks_dataset.models.sequence import icon_id
from trace_tasks_dataset.programs import Things, Trail
from trace_tasks_dataset.scenes.named_path import IconPath


def every_stop(see: Trail, path: IconPath) -> Things[int]:
    """A solution numbers the stops from 1."""

    def seen(place: int) -> str:
        label = path.labels[place]
        return f"({place + 1}) {path.shapes[place]}" + (f" labelled {label}" if label else "")

    def name(place: int) -> str:
        return f"stop {place + 1}"

    say = "Follow the path from START, numbering its stops."
    stops = see.look(say, range(len(path.shapes)), icon_id, op="trace", name=name)
    return stops.listed(seen, pointing=False)
