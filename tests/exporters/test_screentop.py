import csv
import re

import pytest
from PIL import Image


def numbers_to_enter(result):
    lines = re.findall(
        r"\| (\S+\.png) \| (\d+) \| (\d+) \|", (result.folder / "README.md").read_text()
    )
    return {name: (int(columns), int(rows)) for name, columns, rows in lines}


def cells(result):
    with (result.folder / "cells.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def middle_of(result, name, cell):
    columns, rows = numbers_to_enter(result)[name]
    image = Image.open(result.folder / name)
    assert image.width % columns == image.height % rows == 0
    row, column = divmod(int(cell) - 1, columns)
    return image.getpixel(
        ((column + 0.5) * image.width / columns, (row + 0.5) * image.height / rows)
    )


@pytest.mark.parametrize("cards", [1, 71])
def test_the_numbers_to_enter_cut_the_grids_back_into_the_cards(game, export, cards):
    inks = {f"=C{n}": (3 * n, 200 - 2 * n, 90) for n in range(cards)}
    game.game("components: {cards: {template: card, back: back, rows: cards.yaml, checks: {backs: off, colour_blind: off}}}")  # fmt: skip
    game.rows([{"name": n, "ink": f"rgb{c}", "rear": f"rgb{c[::-1]}", "count": 2} for n, c in inks.items()])  # fmt: skip
    game.template('background: "{{ ink }}"').template('background: "{{ rear }}"', "back")
    result = export("screentop", dpi=10)
    assert [(line["Name"], line["Copies"]) for line in cells(result)] == [
        (f"'{n}", "2") for n in inks
    ]
    for line, ink in zip(cells(result), inks.values(), strict=True):
        assert middle_of(result, line["Picture"], line["Cell"]) == ink
        assert middle_of(result, line["Back picture"], line["Back cell"]) == ink[::-1]


def test_shapes_are_cut_out_and_dice_and_arrows_have_their_own_cells(game, export):
    game.game("""
        export: {screentop: {max_pixels: 256}}
        components: {coin: {kind: token, shape: round}, die: {kind: die}, dial: {kind: spinner}}
    """)
    result = export("screentop")
    assert numbers_to_enter(result) == {
        "coin.faces-1.png": (1, 1),
        "die.faces-1.png": (3, 2),
        "dial.faces-1.png": (1, 1),
        "dial.arrow.faces-1.png": (1, 1),
    }
    assert Image.open(result.folder / "coin.faces-1.png").getpixel((0, 0))[3] == 0
    assert Image.open(result.folder / "dial.faces-1.png").size == (256, 256)
