"""Against a server on this machine, which stands in for Google's."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import punchboard
from punchboard.read.tables import google_sheets
from punchboard.read.tables.links import export_path
from support import run
from tables import counts, said, xlsx

SHEETS = "https://docs.google.com/spreadsheets"
LINK = f"{SHEETS}/d/Ab-1_c/edit#gid=7"
EXPORT = "/spreadsheets/d/Ab-1_c/export?format=csv&gid=7"
TABLE = (200, {"Content-Type": "text/csv"}, b"Name,Qty\nWolf,3\n")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        answer = self.server.answers.get(self.path, (404, {}, b""))
        if answer is None:
            self.server.closing.wait(10)
            return
        status, headers, body = answer
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def serve():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.answers, server.closing = [], {}, threading.Event()
        server.origin = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture(autouse=True)
def google(monkeypatch, tmp_path):
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "*")
    for server in serve():
        monkeypatch.setattr(google_sheets, "ORIGIN", server.origin)
        server.answers[EXPORT] = TABLE
        yield server


@pytest.fixture
def stranger():
    yield from serve()


@pytest.fixture
def linked(game):
    return game.game(f"components:\n  cards:\n    template: card\n    rows: {LINK}")


@pytest.mark.parametrize(
    ("pasted", "fetched"),
    [
        ("/d/ID/edit#gid=7", "/d/ID/export?format=csv&gid=7"),
        ("/u/0/d/ID/edit?gid=7#gid=7", "/d/ID/export?format=csv&gid=7"),
        ("/d/ID/edit?usp=sharing", "/d/ID/export?format=csv"),
        ("/d/ID", "/d/ID/export?format=csv"),
        ("/d/e/2PACX-a/pubhtml", "/d/e/2PACX-a/pub?output=csv"),
        ("/d/e/2PACX-a/pubhtml?gid=7&single=true", "/d/e/2PACX-a/pub?gid=7&single=true&output=csv"),
    ],
)
def test_links_as_people_paste_them(pasted, fetched):
    assert export_path(SHEETS + pasted, every_tab=False) == f"/spreadsheets{fetched}"


def test_a_game_reads_its_link_through_a_redirect(linked, google):
    google.answers = {EXPORT: (307, {"Location": "/data"}, b""), "/data": TABLE}
    loaded = linked.load()
    assert (counts(loaded), said(loaded)) == ({"wolf": 3}, "")


def test_a_link_is_a_bare_table_and_can_start_a_game(tmp_path):
    assert run("new", tmp_path / "mine", "--from", LINK).exit_code == 0
    assert LINK in (tmp_path / "mine/game.yaml").read_text()
    assert counts(punchboard.load(tmp_path / "mine")) == {"wolf": 3}


def test_tabs_by_name_come_from_one_fetch(google):
    book = xlsx(Beasts=[["Name"], ["Wolf"]], Events=[["Name"], ["Storm"]])
    google.answers["/spreadsheets/d/Ab-1_c/export?format=xlsx"] = (200, {}, book)
    assert list(punchboard.load(LINK, sheet="all").components) == ["beasts", "events"]
    assert len(google.asked) == 1


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((401, {}, b""), "this sheet is private"),
        ((403, {}, b""), "this sheet is private"),
        ((200, {"Content-Type": "text/html"}, b"Sign in"), "this sheet is private"),
        ((200, {}, b"<!DOCTYPE html>Sign in"), "this sheet is private"),
        ((404, {}, b""), "no such sheet"),
        ((200, {"Content-Length": "50000001"}, b"a"), "limit of 50 MB"),
        ((200, {}, bytes(50_000_001)), "limit of 50 MB"),
    ],
)
def test_a_refusal_is_an_error_even_with_a_saved_copy(linked, google, answer, message):
    linked.load()
    google.answers[EXPORT] = answer
    error = linked.error()
    assert (error.startswith("game.yaml:6:11: "), message in error) == (True, True)


@pytest.mark.parametrize("failure", [None, (503, {}, b""), (200, {"Content-Length": "99"}, b"Na")])
def test_without_an_answer_the_saved_copy_serves(linked, google, monkeypatch, failure):
    def fail():
        monkeypatch.setattr(google_sheets, "TIMEOUT_SECONDS", 0.2)
        google.answers[EXPORT] = failure

    fail()
    assert "no copy is saved yet" in linked.error()
    monkeypatch.setattr(google_sheets, "TIMEOUT_SECONDS", 20)
    google.answers[EXPORT] = TABLE
    linked.load()
    fail()
    loaded = linked.load()
    assert counts(loaded) == {"wolf": 3}
    assert "warning: cannot reach Google Sheets" in said(loaded)


def test_no_other_host_is_fetched(game, stranger):
    game.game(f"components: {{cards: {{rows: '{stranger.origin}/spreadsheets/d/ID/edit'}}}}")
    assert "is not a Google Sheets link" in game.error()
    assert stranger.asked == []


def test_no_redirect_leads_to_another_host(linked, google, stranger):
    google.answers[EXPORT] = (302, {"Location": f"{stranger.origin}/login"}, b"")
    assert "this sheet is private" in linked.error()
    assert stranger.asked == []


def test_a_link_in_a_cell_is_only_text(game, google):
    game.rows([{"name": "A", "text": LINK}]).build()
    assert google.asked == []
