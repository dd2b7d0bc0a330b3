"""SVG is printed, and compared with Chromium's drawing of the same file.

editors/ holds a card in each program's way of writing. Inkscape saved its own, and the others are
typed in the manner of their exports.
"""

import base64
import io
import re
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image

from punchboard.text.font_files import packaged_family
from support import Folder, tool

pytestmark = pytest.mark.slow

CASES = yaml.safe_load(Path(__file__).with_name("svg_cases.yaml").read_bytes())
BODIES = CASES["vector"] | CASES["pixels"]
EDITORS = {
    p.stem: p.read_text("utf-8") for p in sorted(Path(__file__).with_name("editors").iterdir())
}
SIDE = 600  # pixels, which is two inches
FLAGS = ["--disable-gpu", "--disable-background-networking", "--force-color-profile=srgb"]
# A margin would be rounded to a whole pixel, and the bleed is 37.5 of them.
PAGE = """
body {margin: 0; translate: 37.5px 37.5px; text-rendering: geometricPrecision}
body > svg {display: block; width: 600px; height: 600px}
"""


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def font_faces():
    files = (packaged_family(name)[0] for name in ("Oswald", "Cinzel", "Alfa Slab One"))
    return "".join(
        f"@font-face {{font-family: '{file.family}'; font-weight: 100 900; "
        f"src: url(data:font/ttf;base64,{base64.b64encode(Path(file.file).read_bytes()).decode()})}}"
        for file in files
    )


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    game = Folder(tmp_path_factory.mktemp("cases"))
    sources = {f"c{n}": svg(body) for n, body in enumerate(BODIES.values())} | EDITORS
    game.rows([{"id": id_} for id_ in sources]).template('draw: [image: "{{ id }}.svg"]')
    for id_, source in sources.items():
        game.write(f"{id_}.svg", source.encode())

    # These values print just what the author typed in their places.
    row = {key: "{\N{WORD JOINER}{ " + key + " }}" for key in ("name", "text")}
    row |= {"id": "card", "kind": "spell", "image": "stand-in.png"}
    game.write("stand-in.png", base64.b64decode(re.search('base64,(.*?)"', EDITORS["figma"])[1]))
    components = {"cards": {"template": "card", "rows": "cards.yaml", "size": "2in"}}
    for name, source in EDITORS.items():
        game.write(f"templates/{name}.svg", source.encode())
        components[name] = {"template": f"{name}.svg", "rows": [dict(row)], "size": "2in"}
    checks = {"bleed": "off", "resolution": "off"}
    return game.game(yaml.dump({"checks": checks, "components": components})).build(to="png,svg")


@pytest.fixture(scope="module")
def chromium():
    executable = tool("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=FLAGS)
        page = browser.new_page(viewport={"width": SIDE + 75, "height": SIDE + 75})
        page.set_content(f"<style>{font_faces()} {PAGE}</style>")
        page.evaluate("Promise.all([...document.fonts].map(font => font.load()))")

        def draw(source):
            page.evaluate(
                """source => document.body.replaceChildren(
                    new DOMParser().parseFromString(source, "image/svg+xml").documentElement)""",
                source,
            )
            return Image.open(io.BytesIO(page.screenshot()))

        yield draw


def difference(printed, face, theirs):
    """The greatest inside the cut, out of 255, between squares a twentieth of an inch wide."""
    images = Image.open(printed.folder / f"png/{face}.png"), theirs
    ours, theirs = (np.asarray(i.convert("RGB").reduce(15), int)[3:-3, 3:-3] for i in images)
    assert theirs.min() < 200
    return abs(ours - theirs).max()


def levels_in(printed, file):
    return [problem.level for problem in printed.problems if problem.file == file]


@pytest.mark.parametrize("name", BODIES)
def test_art_prints_as_chromium_draws_it(printed, chromium, name):
    id_ = f"c{list(BODIES).index(name)}"
    assert difference(printed, f"cards/{id_}", chromium(svg(BODIES[name]))) < 32

    has_picture = "<image" in (printed.folder / f"svg/cards/{id_}.svg").read_text()
    expected = (True, ["note"]) if name in CASES["pixels"] else (False, [])
    assert (has_picture, levels_in(printed, f"{id_}.svg")) == expected


@pytest.mark.parametrize("name", EDITORS)
def test_an_editors_file_prints_as_drawn_as_art_and_as_a_template(printed, chromium, name):
    theirs = chromium(EDITORS[name])
    assert difference(printed, f"cards/{name}", theirs) < 32
    assert difference(printed, f"{name}/card", theirs) < 32
    for file in (f"{name}.svg", f"templates/{name}.svg"):
        assert levels_in(printed, file) == ["note"] * (name == "figma")
