"""The `.vtt` file, read as the server of VirtualTabletop.io reads it."""

import io
import itertools
import json
import re
import struct
import zipfile
import zlib
from collections import Counter

import pytest
from PIL import Image

from punchboard.exporters.vtt import archive
from punchboard.exporters.vtt.checks import check_room

EVERYTHING = """
players: [2, 4]
components:
  cards: {template: card, back: back, rows: cards.yaml}
  board: {kind: board, size: [400, 300]}
  coins: {kind: token, shape: round, count: 140}
  markers: {kind: token, count: 2, template: back, back: builtin:token}
  tiles: {kind: tile, shape: hex, rows: [{name: Sea, count: 5}, {name: Land, count: 4}]}
  notes: {kind: money, rows: [{name: "1", count: 9}, {name: "5"}]}
  pawns: {kind: standee, count: 3}
  spinner: {kind: spinner}
  die: {kind: die, faces: 8, count: 2}
  book: {kind: booklet, text: book.md}
  box: {kind: box, size: [300, 300, 50]}
"""
INKS = {"Red": (200, 0, 0), "${Blue} /assets/1_1": (0, 0, 200)}

# The properties that the client's widget classes declare, of those that we have a use for.
EVERY_WIDGET = "id type x y z width height parent layer movable enlarge css borderRadius clickRoutine gameStartRoutine dropTarget"  # fmt: skip
DECLARED = {
    None: "image faces",
    "holder": "childrenPerOwner onEnter onLeave stackOffsetX",
    "deck": "cardDefaults cardTypes faceTemplates",
    "card": "deck cardType activeFace",
    "pile": "",
    "label": "text",
    "button": "text",
    "dice": "faces color borderColor imageScale",
    "spinner": "options lineColor backgroundCSS spinnerCSS valueCSS",
}


class Room:
    def __init__(self, result):
        self.data = (result.folder / "game.vtt").read_bytes()
        with zipfile.ZipFile(io.BytesIO(self.data)) as file:
            self.files = {name: file.read(name) for name in file.namelist()}
        self.widgets = json.loads(self.files["0.json"])
        self.meta = self.widgets.pop("_meta")

    def of(self, kind):
        return [widget for widget in self.widgets.values() if widget.get("type") == kind]

    def picture(self, address):
        return Image.open(io.BytesIO(self.files[address.removeprefix("/")]))

    def assert_nothing_overlaps_or_is_off_the_table(self):
        boxes = [
            (w["x"], w["y"], w["x"] + w["width"], w["y"] + w["height"])
            for w in self.widgets.values()
            if "parent" not in w
        ]
        assert all(0 <= x < x2 <= 1600 and 0 <= y < y2 <= 1000 for x, y, x2, y2 in boxes)
        for a, b in itertools.combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@pytest.fixture
def room(game, export):
    game.game(EVERYTHING).write("book.md", "One\n\n---\n\nTwo")
    game.rows([{"name": n, "ink": f"rgb{rgb}", "count": 3} for n, rgb in INKS.items()])
    game.template('background: "{{ ink }}"').template('background: "#080"', "back")
    return Room(export("vtt", dpi=20))


def test_every_copy_is_there_and_shows_its_own_face(room):
    assert (room.meta["version"], room.meta["info"]["name"], room.meta["info"]["players"]) == (16, "Test", "2-4")  # fmt: skip
    types = [room.widgets[c["deck"]]["cardTypes"][c["cardType"]] for c in room.of("card")]
    counts = {**dict.fromkeys(INKS, 3), "Coins": 140, "Sea": 5, "Land": 4, "1": 9, "5": 1}
    assert Counter(kind["name"] for kind in types) == counts
    for kind in (kind for kind in types if kind["name"] in INKS):
        assert room.picture(kind["front"]).getpixel((5, 5)) == pytest.approx(
            INKS[kind["name"]], abs=3
        )
        assert room.picture(kind["back"]).getpixel((5, 5)) == pytest.approx((0, 136, 0), abs=3)
    coin = room.picture(next(kind["front"] for kind in types if kind["name"] == "Coins"))
    assert (coin.getpixel((0, 0))[3], coin.getpixel((10, 10))[3]) == (0, 255)
    # The board; two markers and three pawns, with two sides each; and a book of four pages.
    assert sorted(len(w.get("faces", "1")) for w in room.of(None)) == [1, 2, 2, 2, 2, 2, 4]
    (board,) = (w for w in room.of(None) if w.get("movable") is False)
    assert board["width"] / board["height"] == pytest.approx(4 / 3, abs=0.01)
    assert [len({face["image"] for face in die["faces"]}) for die in room.of("dice")] == [8, 8]
    assert len(room.of("spinner")) == 1
    room.assert_nothing_overlaps_or_is_off_the_table()


def test_assets_are_named_as_the_server_names_them_and_keys_are_those_it_knows(room):
    text = room.files.pop("0.json").decode()
    for name, data in room.files.items():
        (signed,) = struct.unpack("i", struct.pack("I", zlib.crc32(data)))
        assert name == f"assets/{signed}_{len(data)}"
    assert any("-" in name for name in room.files)
    assert set(re.findall(r'["(]/(assets/[-\d_]+)', text)) == set(room.files)
    for id_, widget in room.widgets.items():
        assert widget["id"] == id_ and re.fullmatch(r"[a-z\d-]+", id_)
        assert set(widget) <= {*EVERY_WIDGET.split(), *DECLARED[widget.get("type")].split()}
        assert widget.get("parent", id_) in room.widgets


def test_decks_lie_face_down_in_holders_with_their_buttons_and_hands_are_private(room):
    routines = {}
    for button in room.of("button"):
        (holder,) = {step["holder"] for step in button["clickRoutine"]}
        routines.setdefault(holder, {})[button["text"]] = [
            s["func"] for s in button["clickRoutine"]
        ]
    assert sorted(label["text"] for label in room.of("label")) == ["Cards", "Tiles"]
    assert len(routines) == 2
    for holder, buttons in routines.items():
        assert buttons == {"Shuffle": ["SHUFFLE"], "Recall": ["RECALL", "FLIP", "SHUFFLE"]}
        # RECALL fetches the cards of the decks whose parent is the holder.
        (deck,) = (deck for deck in room.of("deck") if deck["parent"] == holder)
        sides = [face["objects"][0]["dynamicProperties"]["value"] for face in deck["faceTemplates"]]
        cards = [card for card in room.of("card") if card["deck"] == deck["id"]]
        assert {sides[card["activeFace"]] for card in cards} == {"back"}
        assert {room.widgets[card["parent"]]["parent"] for card in cards} == {holder}
    (hand,) = (holder for holder in room.of("holder") if holder.get("childrenPerOwner"))
    assert (hand["onEnter"], hand["onLeave"]) == ({"activeFace": 1}, {"activeFace": 0})


@pytest.mark.parametrize(
    "components",
    [
        "a: {kind: board, size: [2000, 100]}, b: {kind: standee, count: 40}",
        "a: {kind: board, count: 3}, b: {kind: die, count: 30}",
        ", ".join(f"d{n}: {{template: card, size: tarot}}" for n in range(40)),
    ],
)
def test_a_crowded_table_is_scaled_to_fit(game, export, components):
    game.game(f"components: {{{components}}}")
    Room(export("vtt", dpi=10)).assert_nothing_overlaps_or_is_off_the_table()


def test_what_cannot_fit_is_refused(game, refusal):
    game.game("components: {dice: {kind: die, count: 900}}")
    assert "game.yaml:3:14: error: the table has no room" in refusal("vtt")


def test_a_picture_past_the_servers_limit_is_made_smaller(game, export, monkeypatch):
    game.template("draw: [halftone: {spacing: 2}]")
    monkeypatch.setattr(archive, "ASSET_BYTES", 20_000)
    room = Room(export("vtt"))
    assert 10_000 < max(map(len, room.files.values())) < 20_000


def test_the_same_game_gives_the_same_bytes_and_preflight_finds_each_fault(export):
    room = Room(export("vtt", dpi=10))
    assert Room(export("vtt", dpi=10)).data == room.data
    assert not any(check_room(room.data, 1).values())
    room.widgets["hand"] |= {"y": 0, "height": 1001}
    room.widgets["pad"] = {"id": "pad", "parent": "hand", "note": "x" * 2**20 * 20}
    verdicts = check_room(archive.archive_of(room.widgets, {"assets/1_1": b"x"}), 1)
    assert all(verdicts.values()) and len(verdicts) == 6
