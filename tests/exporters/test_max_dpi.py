import io
from random import Random

import pytest
from PIL import Image


@pytest.mark.parametrize(
    ("target", "settings", "pattern"),
    [
        ("cutter", "marks: no", "print.pdf"),
        ("tts", "dpi: 150", "*.png"),
        ("vtt", "dpi: 150", "*.vtt"),
        ("screentop", "dpi: 150", "*.png"),
        ("showcase", "width: 600", "a.png"),
    ],
)
def test_a_lower_max_dpi_keeps_less_of_a_picture(game, export, target, settings, pattern):
    noise = Image.frombytes("L", (300, 300), Random(1).randbytes(300 * 300))
    noise.save(file := io.BytesIO(), "PNG")
    game.write("noise.png", file.getvalue()).rows("- {name: A}")
    game.template("draw: [{image: {file: noise.png, box: [10, 10, 25.4, 25.4]}}]")
    sizes = []
    for max_dpi in ("none", 50):
        game.game(
            f"export: {{{target}: {{{settings}, max_dpi: {max_dpi}}}}}\n"
            "components: {cards: {template: card, rows: cards.yaml}}"
        )
        sizes.append(sum(path.stat().st_size for path in export(target).folder.rglob(pattern)))
    assert sizes[1] < 0.95 * sizes[0]
