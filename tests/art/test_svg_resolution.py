"""What has to become pixels has its stated resolution at the size that it is printed."""

import pikepdf
import pytest

ART = """
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<filter id="f" x="0" y="0" width="1" height="1"><feOffset/></filter>
<rect width="9" height="9" filter="url(#f)"/></svg>
"""


@pytest.mark.parametrize(
    "element",
    [
        "group: {box: [9, 9, 1in, 1in], view: [2, 2], draw: [image: a.svg]}",
        "group: {box: [20, 20, 0.25in, 0.25in], scale: 2, draw: [image: {file: a.svg, scale: 2}]}",
    ],
)
def test_an_inch_is_600_pixels_however_it_was_enlarged(game, element):
    game.write("a.svg", ART).template(f"draw: [{element}]")
    with pikepdf.open(game.pdf(max_dpi="none")) as pdf:
        (width,) = {o.Width for o in pdf.objects if isinstance(o, pikepdf.Stream) and "/Width" in o}
    assert int(width) == pytest.approx(600, abs=1)
