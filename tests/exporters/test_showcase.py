import base64
import html
import io
import re

import numpy as np
import pytest
from PIL import Image

from support import Raster, tree

SMALL = "export: {showcase: {width: 400, ground: white, %s}}\n"
INKS = {"Red": (255, 0, 0), "Green": (0, 255, 0), "Blue": (0, 0, 255)}
DECK = "components: {cards: {template: card, rows: cards.yaml}}"


@pytest.fixture(autouse=True)
def coloured(game):
    game.rows([{"name": name, "ink": f"rgb{ink}"} for name, ink in INKS.items()])
    game.template('background: "{{ ink }}"')


def pixels(path):
    """What is clear is black."""
    image = Image.open(path).convert("RGBA")
    return Raster(
        np.asarray(Image.alpha_composite(Image.new("RGBA", image.size, "black"), image)), 25.4
    )


def test_a_single_card_has_round_corners_and_a_shadow_on_a_clear_ground(game, export):
    game.game(SMALL % "" + DECK)
    card = Image.open(export("showcase").folder / "cards/cards/red.png")
    left, top, right, bottom = card.getchannel("A").point(lambda a: a == 255).getbbox()
    assert (right - left, bottom - top) == pytest.approx((143, 200), abs=1)
    assert card.getpixel((0, 0))[3] == 0 and card.getpixel((left, top))[3] < 128
    assert card.getpixel((left + 8, top + 8)) == (255, 0, 0, 255)
    *colour, alpha = card.getpixel((card.width // 2, bottom + 1))
    assert colour == [0, 0, 0] and 30 < alpha < 128


def test_the_hand_fans_the_cards_that_the_game_names_in_that_order(game, export):
    game.game(SMALL % "hand: [cards/blue, cards/red]" + DECK)
    path = export("showcase").folder / "hand.png"
    hand = pixels(path)
    assert hand.bounds(INKS["Green"]) is None
    assert hand.bounds(INKS["Blue"])[0] < hand.bounds(INKS["Red"])[0]
    assert hand.mask(INKS["Blue"]).sum() < 0.8 * hand.mask(INKS["Red"]).sum()
    alpha = np.asarray(Image.open(path))[..., 3]
    assert not (alpha[[0, -1]].any() or alpha[:, [0, -1]].any())


def test_a_card_that_is_not_there_is_located(game, refusal):
    game.game(SMALL % "hand: cards/bleu" + DECK)
    assert re.match(
        r"game.yaml:3:\d+: error: hand: .*did you mean 'cards/blue'", refusal("showcase")
    )


@pytest.mark.parametrize(("style", "cover"), [("two-piece", "top"), ("tuck", "front")])
def test_the_box_stands_in_perspective_with_its_cover_upright(game, export, style, cover):
    game.game(SMALL % "" + f"components: {{box: {{kind: box, style: {style}, size: [100, 100, 30], template: box}}}}")  # fmt: skip
    game.template(f"""
        background: "{{{{ '#f00' if piece.side == '{cover}' else '#00f' }}}}"
        draw: [rect: {{when: piece.side == '{cover}', box: [5, 5, 20, 20], fill: "#0f0"}}]
    """, "box")  # fmt: skip
    box = pixels(export("showcase").folder / "box.png")
    left, top, right, bottom = box.bounds((255, 0, 0))
    mark = box.bounds((0, 255, 0))
    assert mark[2] < (left + right) / 2 and mark[3] < (top + bottom) / 2
    heights = (box.mask((255, 0, 0)) | box.mask((0, 255, 0))).sum(axis=0)
    assert heights[int(left) + 15] > 1.05 * heights[int(right) - 15]
    assert box.bounds((0, 0, 180), 60)[0] < left - 15


def test_the_table_shows_every_kind_of_piece_the_same_each_time(game, export):
    kinds = ["card", "board", "tile", "token", "money", "spinner", "standee", "die"]
    inks = [(200 * (n & 1), 200 * (n >> 1 & 1), 200 * (n >> 2)) for n in range(7)] + [(250, 120, 0)]
    entries = [
        f"{kind}: {{kind: {kind}, size: {200 if kind == 'board' else 60}, template: card, rows: [{{ink: 'rgb{ink}'}}]}}"
        for kind, ink in zip(kinds, inks, strict=True)
    ]
    game.game(SMALL % "" + f"components: {{{', '.join(entries)}}}")
    first = tree(export("showcase").folder)
    table = pixels(io.BytesIO(first["table.jpg"]))
    assert table.pixels.shape[:2] == (267, 400)
    assert [
        kind for kind, ink in zip(kinds, inks, strict=True) if table.mask(ink, 25).sum() < 200
    ] == []
    assert tree(export("showcase").folder) == first


def test_the_gallery_is_one_file_with_every_piece_and_its_words_as_text(game, export):
    name = '"><script>alert(1)</script>'
    game.game(SMALL % "" + "components: {cards: {template: card, back: back, rows: cards.yaml}, die: {kind: die, faces: 4}}")  # fmt: skip
    game.rows([{"name": name, "text": "Draw two", "count": 3}, {"name": "B", "text": "Pass"}])
    game.template("draw: [text: {value: '{{ text }}', box: [9, 9, 40, 9]}]").template(
        "draw: []", "back"
    )
    page = (export("showcase").folder / "gallery.html").read_text("utf-8")
    words = [html.unescape(text).strip() for text in re.findall(r'data-words="([^"]*)"', page)]
    assert words[:3] == [f"{name} Draw two", "B Pass", "Back"] and len(words) == 7
    assert page.count("<script") == 1 and "× 3" in page
    sources = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert len(sources) == 7
    for source in sources:
        Image.open(
            io.BytesIO(base64.b64decode(source.removeprefix("data:image/webp;base64,")))
        ).load()
