"""Node labels. A node's number is its label's rank, in every format."""

from ...core.rng import Rng

LABEL_FORMATS = ("letters", "numbers", "named")

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O could be read as numbers
# Four letters and no descender, so that every name fits the same glyph.
_PLACES = (
    *("Aden", "Baku", "Bari", "Bern", "Bonn", "Cali", "Cork", "Doha", "Faro", "Graz", "Hilo"),
    *("Kiel", "Kobe", "Lima", "Lund", "Metz", "Nara", "Nice", "Oslo", "Oulu", "Pisa", "Pune"),
    *("Reno", "Rome", "Suva", "Tula", "Waco", "York"),
)


def draw_labels(rng: Rng, label_format: str, count: int) -> tuple[str, ...]:
    if label_format == "named":
        return tuple(sorted(rng.sample(_PLACES, count)))
    if label_format == "letters":
        return tuple(_LETTERS[:count])
    return tuple(str(number + 1) for number in range(count))


def is_name(label: str) -> bool:
    return label in _PLACES


def quoted(label: str) -> str:
    """The label as a prompt writes it."""
    return f'"{label}"' if is_name(label) else label
