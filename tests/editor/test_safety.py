"""Nothing is lost, and nobody else gets in."""

import errno
import json
import os

import pytest

from editing import CARD, Client, Refused, files_in, halves
from punchboard.editor.actions.registry import ACTIONS

BANNER = f"{CARD}#draw/0"


def refusal(action, *arguments, **keys):
    with pytest.raises(Refused) as caught:
        action(*arguments, **keys)
    return caught.value


def retype(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_an_edit_to_a_file_that_has_changed_is_refused(deck, client):
    other = Client(client.address)
    client.look(), other.drag(BANNER, [1, 0, 0, 0])
    after = files_in(deck.path)
    assert refusal(client.edit, "remove", ids=[BANNER]).status == 409
    assert refusal(client.edit, "remove", ids=[BANNER], seen={}).status == 409
    assert files_in(deck.path) == after
    retype(deck.path / "cards.csv", "Fireball,4,Burn.\n", "")
    assert refusal(other.edit, "remove_rows", table="cards", rows=[0]).status == 409
    assert "Frost" in (deck.path / "cards.csv").read_text()


def test_undo_keeps_what_a_text_editor_did_meanwhile(deck, client):
    path, before = deck.path / CARD, (deck.path / CARD).read_text()
    client.drag(BANNER, [1, 0, 0, 0])
    retype(path, "lime", "teal")
    client.edit("undo")
    assert path.read_text() == before.replace("lime", "teal")
    client.edit("redo")
    retype(path, "gold", "pink")
    mine = path.read_text()
    assert refusal(client.edit, "undo").status == 409
    assert path.read_text() == mine and "[5, 4," in mine


@pytest.mark.parametrize("first, then", [(b"\n", b"\r\n"), (b"\r\n", b"\n")])
def test_undo_follows_a_text_editor_to_other_line_ends(deck, client, first, then):
    path = deck.path / CARD
    plain = path.read_bytes()
    path.write_bytes(plain.replace(b"\n", first))
    client.look(), client.drag(BANNER, [1, 0, 0, 0])
    path.write_bytes(dragged := path.read_bytes().replace(first, then))
    client.edit("undo")
    assert path.read_bytes() == plain.replace(b"\n", then) != dragged
    client.edit("redo")
    assert path.read_bytes() == dragged


def test_a_full_disk_leaves_every_file_as_it_was(deck, client, monkeypatch):
    before, replace = files_in(deck.path), os.fsync
    order = {"name": "a.png", "ids": [], "box": [1, 1, 9, 9]}
    for failing in range(3):  # the picture, the table and the template in turn
        calls = iter(range(99))

        def fsync(file, calls=calls, failing=failing):
            if next(calls) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            replace(file)

        monkeypatch.setattr(os, "fsync", fsync)
        assert "No space left" in refusal(client.edit, "give_picture", halves(), **order).message
        assert files_in(deck.path) == before


def test_a_read_only_file_is_left_whole(deck, client, monkeypatch):
    before, open_ = files_in(deck.path), type(deck.path).open

    def as_a_plain_user(path, mode="r", *rest, **keys):  # Root may write any file.
        if "+" in mode and not path.stat().st_mode & 0o200:
            raise PermissionError(errno.EACCES, "Permission denied")
        return open_(path, mode, *rest, **keys)

    monkeypatch.setattr(type(deck.path), "open", as_a_plain_user)
    (deck.path / CARD).chmod(0o444)
    message = refusal(client.drag, BANNER, [1, 0, 0, 0]).message
    assert message.startswith(f"{CARD}: cannot write here: Permission denied")
    assert files_in(deck.path) == before


def test_only_its_own_page_with_the_secret_is_answered(deck, client, serve):
    root, secret, _ = client.address.rsplit("/", 2)
    assert root.startswith("http://127.0.0.1:") and len(secret) >= 32
    assert secret not in serve(deck.path)
    before = files_in(deck.path)
    order = {
        "action": "remove",
        "ids": [BANNER],
        "seen": client.look()["seen"],
        "spot": client.spot,
    }
    body = json.dumps(order).encode()
    for stranger in (
        Client(f"{root}/"),
        Client(f"{root}/{secret[:-1]}/"),
        Client(f"{root}/{secret}x/"),
    ):
        for path in ("", "design", "events", "print.pdf", "page/main.js"):
            assert refusal(stranger.request, path).status == 403
        assert refusal(stranger.request, "edit", body).status == 403
    for headers in (
        {"Host": "game.example"},
        {"Origin": "http://game.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert refusal(client.request, "edit", body, **headers).status == 403
    assert refusal(client.request, "edit").status == 405
    assert refusal(client.request, "editor/../desk.py").status == 404
    assert files_in(deck.path) == before
    client.request("edit", body, Origin=root)
    assert files_in(deck.path) != before


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_nothing_is_written_through_a_link(deck, client, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    for name in ("art", "output"):
        (deck.path / name).symlink_to(outside)
    (deck.path / CARD).rename(deck.path / "real.yaml")
    (deck.path / CARD).symlink_to(deck.path / "real.yaml")
    before = files_in(tmp_path)
    assert "link" in refusal(client.edit, "add_picture", halves(), name="a.png").message
    assert "link" in refusal(client.drag, BANNER, [1, 0, 0, 0]).message
    assert "link" in refusal(client.post, "export", {"target": "cutter"}).message
    assert files_in(tmp_path) == before


def test_an_upload_is_a_picture_of_modest_size_and_stays_in_the_game(deck, client, tmp_path):
    before = files_in(tmp_path)
    for name, data in [
        ("playtest.py", b"print(1)"),
        ("a.png", b"print(1)"),
        ("a.svg", b"<svg"),
        ("a.png.py", halves()),
    ]:
        assert refusal(client.edit, "add_picture", data, name=name).status == 422
    assert refusal(client.edit, "add_font", halves(), name="a.ttf").status == 422
    assert refusal(client.request, "upload", b"{}", **{"Content-Length": "60000000"}).status == 413
    assert files_in(tmp_path) == before
    assert client.edit("add_picture", halves(), name="../../{{ x }}.png")["file"] == "art/x.png"
    assert files_in(tmp_path).keys() - before.keys() == {"game/art/x.png"}


def test_an_order_that_makes_no_sense_is_refused_and_is_no_fault(deck, client):
    before = files_in(deck.path)
    keys = (
        "ids",
        "moves",
        "key",
        "value",
        "table",
        "cells",
        "rows",
        "name",
        "path",
        "text",
        "kind",
        "box",
    )
    for junk in (None, 7, "\ud800", "x", [None], ["x"], [{}], {"a": 1}):
        for action in ACTIONS:
            assert refusal(client.edit, action, **dict.fromkeys(keys, junk)).status in (
                400,
                409,
                422,
            )
    assert refusal(client.request, "edit", b"[" * 100_000).status == 400
    assert files_in(deck.path) == before
