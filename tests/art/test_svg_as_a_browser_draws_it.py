"""Each case in svg_cases.yaml is printed, and compared with Chromium's drawing of the same file."""

import base64
import io
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image

from punchboard.text.font_files import packaged_family
from support import Folder, tool

CASES = yaml.safe_load(Path(__file__).with_name("svg_cases.yaml").read_bytes())
BODIES = CASES["vector"] | CASES["pixels"]
SIDE = 600  # pixels, which is two inches
FLAGS = ["--disable-gpu", "--disable-background-networking", "--force-color-profile=srgb"]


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
    game.game("components: {cards: {template: card, rows: cards.yaml, size: 2in}}")
    game.rows([{"id": f"c{n}"} for n in range(len(BODIES))])
    game.template('draw: [image: "{{ id }}.svg"]')
    for number, body in enumerate(BODIES.values()):
        game.write(f"c{number}.svg", svg(body))
    return game.build(to="png,svg")


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=tool("chromium"), args=FLAGS)
        page = browser.new_page(viewport={"width": SIDE + 75, "height": SIDE + 75})
        page.set_content(f"<style>{font_faces()} body {{margin: 37.5px; overflow: hidden; text-rendering: geometricPrecision}}</style>")
        page.evaluate("Promise.all([...document.fonts].map(font => font.load()))")

        def draw(source):
            page.evaluate("source => { document.body.innerHTML = source }", source)
            return Image.open(io.BytesIO(page.screenshot()))

        yield draw


@pytest.mark.parametrize("name", BODIES)
def test_art_prints_as_chromium_draws_it(printed, chromium, name):
    id_ = f"c{list(BODIES).index(name)}"
    ours, theirs = Image.open(printed.folder / f"png/cards/{id_}.png"), chromium(svg(BODIES[name]))
    coarse = [np.asarray(image.convert("RGB").reduce(15), int) for image in (ours, theirs)]
    assert coarse[1].min() < 200
    assert abs(coarse[0] - coarse[1]).max() < 32

    has_picture = "<image" in (printed.folder / f"svg/cards/{id_}.svg").read_text()
    levels = [problem.level for problem in printed.problems if problem.file == f"{id_}.svg"]
    assert (has_picture, levels) == ((True, ["note"]) if name in CASES["pixels"] else (False, []))
