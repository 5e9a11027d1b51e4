"""An image with points and boxes drawn over it, as HTML."""

import base64
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape


@dataclass(frozen=True)
class Layer:
    """Points `[x, y]` and boxes `[x0, y0, x1, y1]`, in the image's pixels, in one colour."""

    marks: Iterable[Sequence[float]]
    colour: str
    dashed: bool = False


def marked_image(png: bytes | str, width: int, height: int, layers: Iterable[Layer]) -> str:
    """An inline SVG that scales with its container. `png` is the bytes to embed, or a URL."""
    source = png if isinstance(png, str) else f"data:image/png;base64,{_base64(png)}"
    marks = "".join(_layer(layer) for layer in layers)
    return (
        f'<svg viewBox="0 0 {int(width)} {int(height)}" role="img" '
        f'style="width:100%;max-width:{int(width)}px;display:block">'
        f'<image href="{escape(source)}" width="{int(width)}" height="{int(height)}"/>{marks}</svg>'
    )


def _base64(png: bytes) -> str:
    return base64.b64encode(png).decode("ascii")


def _layer(layer: Layer) -> str:
    shapes = "".join(_mark(mark) for mark in layer.marks)
    dashes = ' stroke-dasharray="7 5"' if layer.dashed else ""
    # A white casing keeps the marks visible on light and dark themes alike.
    return (
        f'<g class="marks" fill="none"{dashes}><g stroke="#fff" stroke-width="6">{shapes}</g>'
        f'<g stroke="{escape(layer.colour)}" stroke-width="3">{shapes}</g></g>'
    )


def _mark(mark: Sequence[float]) -> str:
    if len(mark) == 2:
        return f'<circle cx="{mark[0]:g}" cy="{mark[1]:g}" r="18"/>'
    x0, y0, x1, y1 = mark
    return f'<rect x="{x0:g}" y="{y0:g}" width="{x1 - x0:g}" height="{y1 - y0:g}"/>'
