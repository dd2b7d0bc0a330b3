"""What the server tells and refuses, and which saves it follows."""

import io
import json
import shutil
import signal
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from queue import Queue
from urllib.parse import urlsplit

import pytest
from PIL import Image

from punchboard.preview.watching import Watcher
from punchboard.read import bundled
from punchboard.read.locate import locate
from support import counting_faces, page_texts, run, tree


def ask(address, path, method="GET", **headers):
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=90)) as connection:
        connection.request(
            method, path, headers={k.replace("_", "-"): v for k, v in headers.items()}
        )
        response = connection.getresponse()
        response.body = response.read()
        return response


class Listener:
    """Keeps what a page would, from the server's events."""

    def __init__(self, address):
        self.address, self.state = address, {"pieces": {}}
        self.connection = HTTPConnection(urlsplit(address).netloc, timeout=90)
        self.connection.request("GET", "/events")
        self.lines = self.connection.getresponse()
        self.until(lambda state: not state["busy"])

    def until(self, holds):
        """Gives the pieces that were sent on the way."""
        sent = set()
        for line in self.lines:
            if line.startswith(b"data:"):
                news = json.loads(line[5:])
                sent |= set(news.get("pieces", ()))
                self.state |= news | {"pieces": self.state["pieces"] | news.get("pieces", {})}
                if holds(self.state):
                    return sent
        raise AssertionError("the server hung up")

    def front(self, key):
        return self.state["pieces"][key]["parts"][0]["sides"][0][0]

    def until_redrawn(self, key):
        before = self.front(key)
        return self.until(lambda state: self.front(key) != before and not state["busy"])


@pytest.fixture
def listen(serve):
    with ExitStack() as stack:

        def listening(path, **reading):
            listener = Listener(serve(path, **reading))
            stack.callback(listener.connection.close)
            return listener

        yield listening


def png(colour):
    Image.new("RGB", (600, 600), colour).save(file := io.BytesIO(), "png")
    return file.getvalue()


def test_only_the_piece_that_changed_is_told_again(deck, listen, edit):
    listener = listen(deck.path)
    edit(deck.path / "cards.yaml", "blue", "teal")
    assert listener.until_redrawn("cards:frost") == {"cards:frost"}


def test_one_spoilt_piece_does_not_hold_up_the_others(deck, listen, edit):
    listener = listen(deck.path)
    good = listener.front("cards:fireball")
    edit(
        deck.path / "cards.yaml", "red}\n- {name: Frost, cost: 2", "reed}\n- {name: Frost, cost: 5"
    )
    listener.until_redrawn("cards:frost")
    assert listener.front("cards:fireball") == good
    assert [p["pieces"] for p in listener.state["problems"]] == [["cards:fireball"]]
    assert ask(listener.address, f"/pictures/{good}/400").status == 200
    assert ask(listener.address, "/print.pdf").status == 409


def test_a_flaw_in_a_template_goes_with_the_piece_that_it_names(deck, listen):
    deck.template('draw: [{text: {box: [0, 0, 50, 9], value: "{{ name }}"}}]')
    (problem,) = listen(deck.path).state["problems"]
    assert problem["place"].startswith("templates/card.yaml")
    (key,) = problem["pieces"]
    assert problem["message"].lower().startswith(f"on '{key.removeprefix('cards:')}' in cards")


def test_rows_on_one_line_are_told_apart(deck, listen):
    deck.rows("[{name: A, cost: 1, colour: red}, {name: B, cost: 12, colour: red}]")
    assert [p["pieces"] for p in listen(deck.path).state["problems"]] == [["cards:b"]]


def test_a_missing_game_file_is_an_error_until_it_is_back(deck, listen):
    listener = listen(deck.path)
    (deck.path / "game.yaml").rename(deck.path / "away")
    listener.until(lambda state: state["held"] and "no game.yaml" in str(state["problems"]))
    (deck.path / "away").rename(deck.path / "game.yaml")
    listener.until(lambda state: not state["problems"])


def test_a_damaged_record_is_told_and_stops_nothing(deck, listen):
    deck.write(".printed/1.json", "{")
    state = listen(deck.path).state
    assert "damaged" in state["changes"]["summary"]
    assert state["printable"]


def test_a_bare_table_is_followed(tmp_path, listen, edit):
    (table := tmp_path / "cards.csv").write_text("name,text\nFireball,Deal 3.\n")
    listener = listen(table)
    edit(table, "3", "4")
    listener.until_redrawn("cards:fireball")


def test_a_bundled_game_s_templates_are_followed(deck, tmp_path, listen, edit, monkeypatch):
    root = tmp_path.resolve() / "package"
    shutil.copytree(bundled.built_in_templates(), root / "templates/common")
    shutil.move(deck.path / "templates", root / "templates/duel")
    shutil.copytree(deck.path, root / "content/duel")
    monkeypatch.setattr(bundled, "_root", lambda: root)
    listener = listen("duel")
    edit(root / "templates/duel/card.yaml", "white", "ivory")
    listener.until_redrawn("cards:frost")


def test_art_is_followed_in_allowed_folders_and_in_new_ones(game, tmp_path, listen, edit):
    (shared := tmp_path / "library").mkdir()
    (shared / "a.png").write_bytes(png("red"))
    game.template("draw: [{image: {box: [9, 9, 30, 30], file: ../library/a.png}}]")
    listener = listen(game.path, allow=[shared])
    (shared / "a.png").write_bytes(png("blue"))
    listener.until_redrawn("cards:one")

    edit(game.path / "templates/card.yaml", "../library", "art/new")
    listener.until(lambda state: state["problems"])
    for colour in ("lime", "gold"):
        game.write("art/new/a.png", png(colour))
        listener.until_redrawn("cards:one")
    shutil.rmtree(game.path / "art")
    for colour in ("pink", "teal"):
        game.write("art/new/a.png", png(colour))
        listener.until_redrawn("cards:one")


@pytest.mark.parametrize("main", ["game.yaml", "cards.yaml"])
def test_output_hidden_folders_and_scratch_files_are_not_saves(game, main):
    unheard = ["output/game/a.svg", ".git/a.yaml", "art/.cache/a.png", "built/game/a.svg", ".cards.yaml.swp", "cards.yaml~", "~$cards.xlsx"]  # fmt: skip
    unheard += ["holiday.zip", "other.csv"] * (main == "cards.yaml")
    for name in [*unheard, "built/game/.punchboard/lock"]:
        game.write(name, "")
    heard, stop = Queue(), threading.Event()
    watcher = Watcher(*locate(game.path / main))
    thread = threading.Thread(target=watcher.run, args=(lambda: heard.put("saved"), lambda: heard.put("recorded"), stop))  # fmt: skip
    thread.start()
    try:
        assert heard.get(timeout=90) == "saved"  # as it starts
        for name in unheard:
            game.write(name, "changed")
        game.write(".printed/1.json", "")  # This is heard, and after all of those.
        assert heard.get(timeout=90) == "recorded"
        game.write("cards.yaml", "changed")
        while heard.get(timeout=90) != "saved":  # The record may be told of more than once.
            pass
    finally:
        stop.set()
        thread.join()


def test_a_heavy_face_goes_as_pixels_and_a_light_one_as_vectors(game, listen):
    game.game("components: {cards: {template: card}, board: {kind: board, size: [18in, 18in], template: board}}")  # fmt: skip
    game.template(
        "background: red\ndraw: [{circle: {repeat: 1200, box: [9, 9, 9, 9], fill: blue}}]", "board"
    )
    listener = listen(game.path)
    card, board = (ask(listener.address, f"/pictures/{listener.front(f'{id_}:{id_}')}/1000") for id_ in ("cards", "board"))  # fmt: skip
    assert card.getheader("content-type") == "image/svg+xml"
    picture = Image.open(io.BytesIO(board.body))
    assert picture.width == pytest.approx(1000, abs=15)
    assert picture.getpixel((1, 1)) == (255, 0, 0)
    assert picture.getpixel((round((13.5 + 3.175) / 463.55 * picture.width),) * 2) == (0, 0, 255)


def test_only_its_own_page_is_answered(deck, listen):
    listener = listen(deck.path)
    address, port = listener.address, urlsplit(listener.address).port
    paths = ["/", "/page/main.js", "/print.pdf", f"/pictures/{listener.front('cards:frost')}/400"]
    for path in paths:
        assert ask(address, path, Host=f"localhost:{port}").status == 200
    for path in [*paths, "/events"]:
        for host in (
            "example.test",
            f"127.0.0.1.example.test:{port}",
            "localhost:1@example.test",
            "",
        ):
            assert ask(address, path, Host=host).status == 403
    for path in [*paths[1:], "/events"]:
        assert ask(address, path, Origin="http://example.test").status == 403
        assert ask(address, path, Sec_Fetch_Site="cross-site").status == 403
    assert ask(address, "/read-again", "POST").status == 405
    assert "default-src 'self'" in ask(address, "/").getheader("content-security-policy")


def test_no_file_is_served_and_none_is_written(deck, tmp_path, listen):
    (outside := tmp_path / "outside.png").write_bytes(png("red"))
    deck.template("draw: [{image: {box: [9, 9, 30, 30], file: ../outside.png}}]")
    before = tree(tmp_path)
    listener = listen(deck.path)
    assert "outside the game's folder" in listener.state["problems"][0]["message"]
    assert (
        b"<image"
        not in ask(listener.address, f"/pictures/{listener.front('cards:frost')}/1000").body
    )
    for path in (
        "/game.yaml", "/../outside.png", "/page/../routes.py", "/page/..%2Froutes.py", "/page/..%5Croutes.py",
        f"/page/{outside.as_posix()}", "/pictures/..%2Foutside.png/400", f"/pictures/{listener.front('cards:frost')}/99999",
    ):  # fmt: skip
        assert ask(listener.address, path).status == 404, path
    assert tree(tmp_path) == before


def test_wrong_usage_ends_the_command(deck):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, words in (
            ([deck.path, "--port", taken.getsockname()[1]], "cannot listen on"),
            ([deck.path / "nowhere"], "is no folder"),
            ([deck.path, "--paper", "a44"], "--paper"),
            ([deck.path, "--set", "cards.nobody.cost=1"], "nobody"),
        ):
            result = run("preview", *arguments)
            assert (result.exit_code, words in result.stderr) == (2, True), result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process")
def test_the_command_takes_its_options_and_stops_cleanly(deck):
    command = [sys.executable, "-m", "punchboard", "preview", deck.path, "--port", "0", "--layout", "fronts", "--set", "cards.frost.cost=8"]  # fmt: skip
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:  # fmt: skip
        try:
            address = process.stdout.readline().strip()
            assert address.startswith("http://127.0.0.1:")
            with closing(Listener(address).connection):
                (text,) = page_texts(ask(address, "/print.pdf").body)
                assert "Frost 8" in text
                process.send_signal(signal.SIGINT)
                assert process.wait(90) == 0
            assert process.stderr.read() == "Following every save. Ctrl+C stops.\n"
        finally:
            process.kill()


def test_after_an_edit_only_what_changed_is_drawn_and_the_pdf_is_still_a_builds(deck, listen, edit):
    page = listen(deck.path)
    for old, new in (("cost: 2", "cost: 5"), ("cost: 5", "cost: 6")):
        with counting_faces() as drawn:
            edit(deck.path / "cards.yaml", old, new)
            page.until_redrawn("cards:frost")
        assert [row.id for row in drawn] == ["frost"]
    assert ask(page.address, "/print.pdf").body == deck.pdf().read_bytes()
