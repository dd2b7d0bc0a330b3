from contextlib import ExitStack

import pytest

from browsing import PATIENCE_MS, browser, expect  # noqa: F401
from editing import Client
from punchboard.builder.options import Options
from punchboard.editor.server import editing


@pytest.fixture
def deck(game):
    game.game("""
        components:
          cards:
            template: card   # the front
            back: back
            rows: cards.csv
    """)
    (game.path / "cards.yaml").unlink()
    game.write(
        "cards.csv",
        'Name,Cost,Text\nFireball,4,Burn.\nFrost,2,"Chill, then chill again."\nJab,1,Hit.\n',
    )
    game.template("""
        # The front.
        styles:
          label: {size: 12, color: navy}
        draw:
          - rect: {box: [4, 4, 100% - 8, 12], fill: gold}   # the banner
          # The title.
          - text:
              box: [6, 5, 1.5in, 10]
              value: "{{ name }}"
              style: label
          - circle: {box: ["{{ 4 + cost }}", 20, 10, 10], fill: red}
          - row:
              box: [10, 40, 40, 10]
              draw:
                - rect: {fill: lime}
                - rect: {fill: blue}
          - text: {box: [10%, 60, 80%, 20], value: "{{ text }}", style: label}
    """)
    return game.template("background: navy", "back")


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda path: stack.enter_context(editing(str(path), {}, Options(formats=("pdf",)), 0))


@pytest.fixture
def client(deck, serve):
    return Client(serve(deck.path))


@pytest.fixture
def visit(browser, serve):  # noqa: F811
    """Opens the editor. The page must never throw, nor ask anything of another address."""
    context = browser.new_context(viewport={"width": 1280, "height": 800})
    context.set_default_timeout(PATIENCE_MS)
    thrown, asked, served = [], [], []
    context.on("weberror", lambda error: thrown.append(error.error.stack))
    context.on("request", lambda request: asked.append(request.url))

    def opened(path=None):
        """With no path, a second tab."""
        if path:
            served.append(serve(path))
        page = context.new_page()
        page.goto(served[-1])
        page.wait_for_selector("#canvas img[src], .drop")
        return page

    yield opened
    context.close()
    assert not thrown
    assert all(
        address.removeprefix("blob:").startswith(served[-1].rsplit("/", 2)[0]) for address in asked
    )
