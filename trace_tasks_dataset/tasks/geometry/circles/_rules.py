"""The conventions of the figures of circles."""

_LINES = (
    "The figure is not to scale, but lines that look straight are straight. A line that just "
    "touches the circle is a tangent."
)
_CENTRE = " If there is a point O, it is the centre."
ANGLES = _LINES + _CENTRE
LENGTHS = ANGLES + " A number beside a line is its length from one lettered point to the next."
MARKS = (
    _LINES + " Count only angles that would be equal wherever on the circle the points lay, so "
    "long as they kept their order. Each small letter names the angle between the two straight "
    "lines on either side of it."
)
