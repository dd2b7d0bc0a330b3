import itertools
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from punchboard.exporters.tabletop.images import CARDS_A_SHEET, grid_for
from punchboard.exporters.tabletop.table import check_save
from support import page_texts

CORNERED = """
background: "{{ ink }}"
draw:
  - rect: {box: [0, 0, 25%, 25%], fill: white}
"""


def saved(result):
    return json.loads((result.folder / "game.json").read_text())


def objects(result):
    return [state for state in saved(result)["ObjectStates"] if state["Name"] != "HandTrigger"]


def hands(result):
    states = saved(result)["ObjectStates"]
    return {s["FogColor"]: s["Transform"] for s in states if s["Name"] == "HandTrigger"}


def opened(address):
    return Image.open(Path(address.removeprefix("file:///")))


def cell(image, sheet, index):
    width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
    row, column = divmod(index, sheet["NumWidth"])
    return np.asarray(
        image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
    )


@pytest.mark.parametrize("cards", [1, 2, 69, 70, 71])
def test_sheets_cut_up_by_card_id_give_back_the_cards(game, export, cards):
    inks = {f"C{n}": (3 * n, 200 - 2 * n, 90) for n in range(cards)}
    game.game(
        "components: {cards: {template: card, back: back, rows: cards.yaml, checks: {backs: off, colour_blind: off}}}"
    )
    game.rows(
        [
            {"name": name, "ink": f"#{bytes(rgb).hex()}", "rear": f"#{bytes(rgb[::-1]).hex()}"}
            for name, rgb in inks.items()
        ]
    )
    game.template(CORNERED).template('background: "{{ rear }}"', "back")
    (deck,) = objects(export("tts", dpi=40))
    assert deck["Name"] == ("Card" if cards == 1 else "DeckCustom")
    held = deck.get("ContainedObjects", [deck])
    assert [card["Nickname"] for card in held] == list(inks)
    assert deck.get("DeckIDs", [100]) == [card["CardID"] for card in held]
    images = {
        s[side]: opened(s[side]).convert("RGB")
        for s in deck["CustomDeck"].values()
        for side in ("FaceURL", "BackURL")
    }
    for card in held:
        key, index = divmod(card["CardID"], 100)
        sheet, ink = deck["CustomDeck"][str(key)], inks[card["Nickname"]]
        assert index < sheet["NumWidth"] * sheet["NumHeight"] - 1
        expected = np.full((140, 100, 3), ink)
        expected[:35, :25] = 255
        face = cell(images[sheet["FaceURL"]], sheet, index)
        assert (face != expected).any(axis=2).sum() <= 35 + 25 + 1
        back = images[sheet["BackURL"]]
        assert (
            (cell(back, sheet, index) if sheet["UniqueBack"] else np.asarray(back)) == ink[::-1]
        ).all()


def test_every_grid_is_one_that_the_game_takes():
    for cards in range(1, CARDS_A_SHEET + 1):
        columns, rows = grid_for(cards)
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and columns * rows > cards


def test_copies_repeat_their_id_and_a_full_sheet_keeps_to_4096_pixels(game, export):
    game.rows([{"name": f"C{n}", "count": 1 + (n == 0)} for n in range(69)])
    (deck,) = objects(export("tts"))
    assert deck["DeckIDs"][:3] == [100, 100, 101]
    assert 4000 < max(opened(deck["CustomDeck"]["1"]["FaceURL"]).size) <= 4096


def test_everything_else_is_on_the_table_and_apart(game, export, told):
    game.write("book.md", "Hello").game("""
        components:
          board: {kind: board, size: 10in}
          coins: {kind: token, shape: round, count: 20}
          pawns: {kind: standee, count: 2}
          spinner: {kind: spinner}
          die: {kind: die, template: card}
          d8: {kind: die, faces: 8}
          book: {kind: booklet, text: book.md}
          box: {kind: box, size: [300, 300, 50]}
    """).template('background: "#{{ piece.face }}00"')
    result = export("tts", dpi=30)
    states = objects(result)
    by_name = {state["Name"]: state for state in states}
    assert sorted(s["Name"] for s in states) == [
        "Bag",
        "Custom_Dice",
        "Custom_PDF",
        "Custom_Tile",
        "Custom_Tile",
        "Custom_Token",
        "Die_8",
        "Figurine_Custom",
        "Figurine_Custom",
    ]
    assert [
        coin["CustomImage"]["CustomTile"]["Type"] for coin in by_name["Bag"]["ContainedObjects"]
    ] == [2] * 20
    guids = [s["GUID"] for s in (*states, *by_name["Bag"]["ContainedObjects"])]
    assert len(set(guids)) == len(guids)
    for one, other in itertools.combinations((s["Transform"] for s in states), 2):
        assert max(abs(one[axis] - other[axis]) for axis in ("posX", "posZ")) >= 1.5
    assert (
        "Hello"
        in page_texts(by_name["Custom_PDF"]["CustomPDF"]["PDFUrl"].removeprefix("file:///"))[0]
    )
    arrow = opened(by_name["Custom_Token"]["CustomImage"]["ImageURL"])
    assert (
        arrow.getpixel((0, 0))[3],
        arrow.getpixel((arrow.width // 2, arrow.height // 2))[3],
    ) == (0, 255)
    cube = opened(by_name["Custom_Dice"]["CustomImage"]["ImageURL"])
    assert [[cube.getpixel((x, y))[0] // 17 for x in (2, 1024, 2045)] for y in (1024, 2045)] == [
        [2, 4, 5],
        [1, 3, 6],
    ]
    assert "d8 becomes a plain numbered die" in told(result)
    assert "box is left out" in told(result)


def test_the_board_is_in_the_middle_and_the_rest_on_both_sides(game, export):
    game.game("""
        export: {tts: {table_size: [10in, 2in]}}
        components:
          board: {kind: board, size: [4in, 2in], template: card}
          coins: {kind: token, size: 2in, count: 3, template: card}
    """)
    states = objects(export("tts", dpi=20))
    places = [(o["Transform"]["posX"], o["Transform"]["posY"]) for o in states]
    assert places == [(0, 1), (3.75, 1.6), (-3.75, 1.6), (3.75, 2.8)]


def test_hosted_files_are_named_by_the_base_url(export):
    result = export("tts", base_url="https://example.com/my/")
    sheet = objects(result)[0]["CustomDeck"]["1"]
    assert (
        result.folder / "files" / sheet["FaceURL"].removeprefix("https://example.com/my/")
    ).is_file()


def test_preflight_finds_a_missing_file_and_a_card_in_the_hidden_cell(export):
    save = (export("tts").folder / "game.json").read_bytes()
    verdicts = check_save(save.replace(b'"CardID": 100', b'"CardID": 103'), set())
    assert "was not written" in verdicts["every file is there"]
    assert verdicts["card numbers"] == "has no proper cell for card 103"


def test_each_player_has_a_seat_where_the_table_has_one(game, export):
    game.game("players: [2, 3]\ncomponents: {cards: {template: card}}")
    result = export("tts", dpi=10)
    assert {c: (at["posX"], at["posZ"], at["rotY"]) for c, at in hands(result).items()} == {
        "White": (15.2, -20.1, 0),
        "Blue": (15.5, 19.8, 180),
        "Red": (-15.1, -20.1, 0),
    }
    white = hands(result)["White"]
    assert [white[key] for key in ("posY", "scaleX", "scaleY", "scaleZ")] == [4.8, 11.8, 9.2, 4.9]
    assert saved(result)["Hands"] == {"Enable": True, "DisableUnused": False, "Hiding": 0}


def test_seats_move_back_from_a_board_that_would_reach_them(game, export, told):
    game.game("players: [2, 9]\ncomponents: {board: {kind: board, size: [64in, 44in]}}")
    result = export("tts", dpi=10)
    assert "up to 9 players, and the table has 8 seats" in told(result)
    assert len(hands(result)) == 8
    for at in hands(result).values():
        assert abs(at["posX"]) - 2.45 > 32 if at["rotY"] % 180 else abs(at["posZ"]) - 2.45 > 22


def test_preflight_finds_a_piece_in_a_hand(export):
    save = saved(export("tts", dpi=10))
    save["ObjectStates"][0]["Transform"] |= {"posX": 14, "posZ": -19}
    verdicts = check_save(json.dumps(save).encode(), set())
    assert verdicts["hands are empty"] == "has One in the hand of White"


@pytest.mark.parametrize("seats", ["{Mauve: [0, 0, 0]}", "{Red: [1, 2]}", "[1, 2, 3]"])
def test_a_seat_that_makes_no_sense_is_located(game, refusal, seats):
    game.game(f"export: {{tts: {{seats: {seats}}}}}\ncomponents: {{cards: {{template: card}}}}")
    assert refusal("tts").startswith("game.yaml:3:23: error: seats: ")
