import pytest

import punchboard


@pytest.fixture
def warnings(game):
    """One check's warnings, for a game that has no errors."""

    def of(check, **options):
        problems = punchboard.check(game.path, **options)
        assert [str(p) for p in problems if p.level == "error"] == []
        return [str(p) for p in problems if f"[{check}]" in p.message]

    return of


@pytest.fixture
def draw(game):
    """Writes the template: its elements, each on a line of its own from line 2."""

    def write(*elements, background=None, name="card"):
        lines = ["draw:", *(f"  - {element}" for element in elements)]
        lines += [f"background: {background}"] if background else []
        return game.template("\n".join(lines), name)

    return write


@pytest.fixture
def piece(game):
    """Makes the game one component, `thing`, with these keys and the template `card`."""
    return lambda keys: game.game(f"components:\n  thing: {{template: card, {keys}}}")


@pytest.fixture
def picture(game):
    """Writes art/NAME, whose left half is one colour and whose right half is another."""
    from PIL import Image

    def write(size, left="navy", right=None, name="picture.png"):
        image = Image.new("RGBA" if name.endswith("png") else "RGB", size, left)
        image.paste(right or left, (size[0] // 2, 0, *size))
        (game.path / "art").mkdir(exist_ok=True)
        image.save(game.path / "art" / name)

    return write
