from contextlib import ExitStack

import pytest

from browsing import PATIENCE_MS, browser, expect  # noqa: F401
from punchboard.builder.options import Options
from punchboard.preview.server import previewing


@pytest.fixture
def deck(game):
    """Three cards, each the colour that its row says, with a navy back."""
    game.game("""
        components:
          cards: {template: card, back: back, rows: cards.yaml}
        figures:
          Mean cost: cards.mean("cost")
          Two dice: dice(2)
        rules:
          - {rule: Nothing is dear, each: cards, expect: cost < 9}
    """)
    game.rows("""
        - {name: Fireball, cost: 4, colour: red}
        - {name: Frost, cost: 2, colour: blue}
        - {name: Épée, cost: 3, colour: lime, count: 2}
    """)
    game.template("""
        background: "{{ colour }}"
        draw:
          - rect: {box: [5, 5, 53, 12], fill: white}
          - text:
              box: [6, 6, 51, 10]
              value: "{{ name }} {{ cost }}"
    """)
    return game.template("background: navy", "back")


@pytest.fixture
def edit():
    def save_by_renaming(path, old, new):
        text = path.read_text(encoding="utf-8")
        assert old in text
        aside = path.with_name(f".{path.name}.new")
        aside.write_text(text.replace(old, new), encoding="utf-8")
        aside.replace(path)

    return save_by_renaming


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda path, **reading: stack.enter_context(
            previewing(str(path), reading, Options(formats=("pdf",)), port=0)
        )


@pytest.fixture
def visit(browser, serve):  # noqa: F811
    """Opens a game's preview. The page must never throw, nor ask anything of another address."""
    page = browser.new_page(viewport={"width": 1100, "height": 700})
    page.set_default_timeout(PATIENCE_MS)
    thrown, asked, served = [], [], []
    page.on("pageerror", lambda error: thrown.append(error.stack))
    page.on("request", lambda request: asked.append(request.url))

    def opened(path, **reading):
        served.append(serve(path, **reading))
        page.goto(served[-1])
        page.wait_for_selector("#status:is([data-mood=live], [data-mood=error])")
        return page

    yield opened
    page.close()
    assert not thrown
    assert all(address.startswith(tuple(served)) for address in asked)
