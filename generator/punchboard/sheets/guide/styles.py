"""The guide's type and colours."""

from punchboard.drawing.paint import Stroke
from punchboard.layout.typesetter import TypeStyle
from punchboard.model.colours import Colour
from punchboard.model.lengths import POINT
from punchboard.text.shaping import Lettering

INK = Colour(35, 35, 35)
GREY = Colour(95, 95, 95)
RULE = Stroke(Colour(205, 205, 205), 0.15)

TITLE = TypeStyle(Lettering(weight=800), 26 * POINT, INK, min_size=10 * POINT, markup=False)
HEADING = TypeStyle(Lettering(weight=800), 12 * POINT, INK, markup=False)
NAME = TypeStyle(Lettering(weight=700), 10 * POINT, INK, 1.1, 5 * POINT, markup=False)
BODY = TypeStyle(size=9 * POINT, colour=INK, line_height=1.2, min_size=5 * POINT, markup=False)
LEAD = BODY._replace(size=11 * POINT)
STEP = BODY._replace(size=8.5 * POINT, line_height=1.15)
SMALL = BODY._replace(size=8 * POINT, colour=GREY, min_size=3 * POINT)
