"""Input past a limit gets a located error, in a process that may use only a gigabyte."""

import io
import json
import re
import struct
import subprocess
import sys
import zipfile
import zlib

import pytest

from punchboard.model import limits
from reliability.child import GIGABYTE, posix_only, run_alone
from support import ROOT, Folder, tree
from tables import ods, xlsx, zipped

SHEET = "xl/worksheets/sheet1.xml"
CHECK_EACH = f"""
import json, resource, sys, punchboard
resource.setrlimit(resource.RLIMIT_AS, ({GIGABYTE}, {GIGABYTE}))
resource.setrlimit(resource.RLIMIT_CPU, (120, 120))  # so that a hang fails
for game in sys.argv[1:]:
    print(json.dumps([str(p) for p in punchboard.check(game) if p.level == "error"]), flush=True)
"""


def deck(keys="", **more):
    return {"game.yaml": f"format: 1\ntitle: T\ncomponents: {{cards: {{template: card, {keys}}}}}\n" + "".join(f"{key}: {value}\n" for key, value in more.items())}  # fmt: skip


def table(name, content):
    return deck(f"rows: {name}") | {name: content}


def template(text):
    return {"templates/card.yaml": text}


def picture(name, content):
    return template(f"draw: [image: {{box: [9, 9, 9, 9], file: {name}}}]") | {name: content}


def book(text):
    return {"game.yaml": "format: 1\ntitle: T\ncomponents: {a: {kind: booklet, text: a.md}}", "a.md": text}  # fmt: skip


def chain(link, length, last):
    """`link` leads from a{0} to a{1}."""
    return ", ".join([*(link.format(n, n + 1) for n in range(length)), f"a{length}: {last}"])


def workbook(part=SHEET, end="</sheetData>", more=""):
    with zipfile.ZipFile(io.BytesIO(xlsx(Deck=[["name"], ["A"]]))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    return zipped(parts | {part: parts[part].replace(end, more + end)})


def understated_workbook():
    honest = zipped({"[Content_Types].xml": "<a/>" + " " * 10**6})
    return honest.replace(struct.pack("<I", 10**6 + 4), struct.pack("<I", 4))


def png(width, height, *, has_pixels=True, channels=1):
    def chunk(kind, data):
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    header = struct.pack(">IIBBBBB", width, height, 8, {1: 0, 3: 2}[channels], 0, 0, 0)
    pixels = zlib.compress(bytes((width * channels + 1) * height * has_pixels), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")  # fmt: skip


def past_the_limits():
    """What the one error says, and the game's files."""
    long_cell = f"<table:table-cell><text:p>{'a' * 10**5}</text:p></table:table-cell>"
    uses = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 9 + "</g>" for n in range(9))
    groups = "{{group: {{draw: [" * 18 + "use: a{1}" + "]}}}}" * 18
    gap = " " * 900_000
    shows_next = "draw: [piece: {of: cards, id: '{{ n + 1 }}', when: n < 2, repeat: 250}]"
    return [
        ("10,000 copies", deck("count: 10001")),
        ("100,000 pieces", deck("combine: {a: 1..11}, defaults: {count: 10000}")),
        ("100,000 pieces", deck("combine: {a: 1..999, b: 1..999, c: 1..999}")),
        ("100,000 rows", table("a.csv", "name\n" + "a\n" * 10**6)),
        ("131,072 characters", table("a.csv", "name\n" + "a" * 131_073)),
        # A pattern that backtracks would take hours over each of these.
        ("expected a length", template(f"draw: [rect: {{radius: '{gap}!'}}]")),
        ("four inks", template(f"background: cmyk(1{gap}!)")),
        ("has no value", table("a.yaml", f"- {{name: a, b{gap}c}}")),
        ("50 MB", table("a.csv", bytes(limits.FILE_BYTES + 1))),
        ("200 MB", table("a.xlsx", zipped(dict.fromkeys("abcdefghijk", bytes(19 * 10**6))))),
        ("this is damaged", table("a.xlsx", understated_workbook())),
        ("cells in a row", table("a.xlsx", workbook(more=f"<row>{'<c/>' * 10**6}</row>"))),
        ("or styles", table("a.xlsx", workbook("xl/styles.xml", "</cellXfs>", "<xf/>" * 10**6))),
        ("5,000,000 values", table("a.xlsx", workbook(more="<v></v>" * 5_100_000))),
        ("5,000,000 values", table("a.json", f"[{'[[[[[[]]]]]],' * 10**6} 1]")),
        ("5,000,000 values", deck(values="{b0: &b0 x, %s}" % ", ".join(f"b{n + 1}: &b{n + 1} [{f'*b{n}, ' * 9}]" for n in range(9)))),  # noqa: UP031
        ("200,000,000 characters", table("a.yaml", f"- &a '{'a' * 10**6}'\n" + "- *a\n" * 9999)),
        ("200,000,000 characters", table("a.ods", ods(f'<table:table-row table:number-rows-repeated="99999">{long_cell}</table:table-row>'))),
        ("200,000,000 characters", deck("combine: {a: 1..9999}, defaults: {b: 'a{{ v }}'}", values=f"{{v: {'a' * 900_000}}}")),
        ("64 levels", table("a.yaml", "[" * 65 + "1" + "]" * 65)),
        ("64 levels", table("a.yaml", "[" * 10**6)),
        ("64 levels", table("a.json", "[" * 10**6)),
        ("64 levels", book(">" * 70 + " lost")),
        ("64 levels", picture("a.svg", f"<svg>{'<g>' * 9999}{'</g>' * 9999}</svg>")),
        ("64 levels", deck(f"derive: {{{chain('a{0}: ' + repr('[' * 30 + 'a{1}' + ']' * 30), 9, 1)}}}")),
        ("too deeply", template(f"parts: {{{chain(f'a{{0}}: [{groups}]', 60, '[rect: {}]')}}}")),
        ("too deeply", picture("a.svg", f"<svg><style>{':not(' * 999}a{')' * 999} {{}}</style></svg>")),
        ("100,000 elements", template("draw: [group: {repeat: 400, draw: [rect: {repeat: 400}]}]")),
        ("100,000 elements", template(f"parts: {{{chain('a{0}: [use: a{1}, use: a{1}]', 50, '[rect: {}]')}}}\ndraw: [use: a0]")),
        ("100,000 elements", template(shows_next) | table("a.yaml", json.dumps([{"id": n, "n": n} for n in range(3)]))),
        ("100,000 elements", deck("kind: booklet, text: a.md") | {"a.md": "a"} | template("margin: 9\nstyles: {body: {repeat: range(100001)}}")),
        ("shapes past the limit", picture("a.svg", f'<svg><text/><g id="a0"/>{uses}</svg>')),
        ("shapes past the limit", picture("a.svg", f"<svg>{'<g/>' * 10**6}</svg>")),
        ("10,000,000 characters", picture("a.svg", f'<svg><path id="a" d="M0 0{"l1 1" * 10**5}"/>' + '<use href="#a"/>' * 99 + "</svg>")),
        ("too much for the renderer", picture("a.svg", f'<svg><text/><path d="M0 0 l10 -18 a2 {"9" * 59} 0 0 1 3 0z"/></svg>')),
        ("100 megapixels", picture("a.png", png(10_001, 10_000, has_pixels=False))),
        ("100 megapixels", picture("a.png", png(10**6, 10**6, has_pixels=False))),
        ("100 megapixels", picture("a.svg", "<svg>" + '<image href="b.png"/>' * 999 + "</svg>") | {"b.png": png(5100, 10_000)}),
        ("1,000,000 items", template("draw: [text: '{{ range(1000001) }}']")),
        ("1,000,000 items", template("draw: [text: '{% for a in range(999999) %}{% for b in range(9) %}{% endfor %}{% endfor %}']")),
        ("1,000,000 characters", template(f"draw: [text: {'a ' * 500_001}]")),
        ("1,000,000 characters", book("a " * 500_001)),
        ("includes itself: card -> b -> card", template("include: b") | {"templates/b.yaml": "include: card"}),
        ("uses itself: a -> a", template("parts: {a: [use: a]}")),
        ("builds on itself", template("styles: {a: {style: a}}\ndraw: [rect: {style: a}]")),
        ("a picture of itself", template("draw: [piece: {of: cards}]")),
        ("depends on itself: a -> b -> a", deck("derive: {a: b, b: a}")),
    ]  # fmt: skip


def just_inside_the_limits():
    """Those that cost little."""
    return [
        deck("combine: {a: 1..10}, defaults: {count: 10000}"),
        table("a.yaml", "- a: " + "[" * 62 + "1" + "]" * 62),
        template(f"parts: {{{chain('a{0}: [use: a{1}]', 62, '[rect: {}]')}}}\ndraw: [use: a0]"),
        template(f"styles: {{{chain('a{0}: {{style: [a{1}, a{1}]}}', 60, '{}')}}}\ndraw: [rect: {{style: a0}}]"),
        template("draw: [group: {repeat: 315, draw: [rect: {repeat: 316, when: no}]}]"),
        deck("rows: a.yaml", draft="yes") | {"a.yaml": f"- text: <a{' ' * 900_000}b"},
        table("a.yaml", f"- a: [{'x' * 20_000_000}{', 1' * 9999}]"),
        template("draw: [text: '{{ range(1000000) | length }}']"),
    ]  # fmt: skip


def errors_of(games, folder):
    paths = []
    for number, files in enumerate(games):
        game = Folder(folder, str(number))
        for name, content in files.items():
            game.write(name, content.encode() if isinstance(content, str) else content)
        paths.append(game.path)
    done = subprocess.run([sys.executable, "-c", CHECK_EACH, *paths], capture_output=True, text=True, check=False)  # fmt: skip
    found = list(map(json.loads, done.stdout.splitlines()))
    assert len(found) == len(paths), f"game {len(found)} ended the process: {done.stderr[-2000:]}"
    return found


@posix_only
def test_what_passes_a_limit_is_refused(tmp_path):
    messages, games = zip(*past_the_limits(), strict=True)
    wrong = [
        (number, message, errors[:2])
        for number, (message, errors) in enumerate(zip(messages, errors_of(games, tmp_path), strict=True))
        if not (errors and re.match(rf"[\w/]+\.\w+:\d+:\d+: error: .*{re.escape(message)}", errors[0]))
    ]  # fmt: skip
    assert not wrong


@posix_only
def test_a_limit_is_not_reached_again_for_every_row(tmp_path):
    """If it were, these would pass the process's limit on CPU time."""
    rows = "combine: {n: 1..2000}"
    costly = "range(900000) | map('string') | join | length > n"
    games = [
        deck(rows) | template("draw: [group: {repeat: 400, draw: [rect: {repeat: 400, radius: '{{ n }}'}]}]"),
        deck(rows) | template(f'draw: [rect: {{when: "{costly}"}}]'),
        deck(f'{rows}, derive: {{a: "{costly}"}}'),
        deck(rows, rules=f'[{{rule: Slow, each: cards, expect: "{costly}"}}]'),
    ]  # fmt: skip
    for errors in errors_of(games, tmp_path):
        assert 1 <= len(errors) <= 2, errors[:3]
        assert all("the limit of" in error for error in errors), errors


@posix_only
def test_what_is_just_inside_is_accepted(tmp_path):
    games = just_inside_the_limits()
    assert errors_of(games, tmp_path) == [[]] * len(games)


@pytest.mark.parametrize(
    ("limit", "files", "error"),
    [
        ("VALUES_IN_A_FILE", table("a.yaml", "- a: [" + "1, " * 3000 + "]"), "a.yaml:1:.*: .* 500 values"),
        ("VALUES_IN_A_FILE", deck("combine: {a: 1..9}, derive: {b: range(99)}"), "game.yaml:3:.* 500 values"),
        ("VALUES_IN_A_FILE", deck(f"combine: {{a: 1..9}}, defaults: {{b: {[0] * 99}}}"), "game.yaml:3:.* 500 values"),
        ("PIECES_IN_A_GAME", table("a.yaml", "- a\n" * 501), "a.yaml:1:1: .* 500 rows"),
        ("ROWS_IN_A_GAME", deck(tables="{a: {combine: {n: 1..300}}, b: {combine: {n: 1..300}}}"), "game.yaml:4:.* 500 rows"),
    ],
)  # fmt: skip
def test_limits_that_take_seconds_to_reach_hold_at_a_small_size(
    game, monkeypatch, limit, files, error
):
    monkeypatch.setattr(limits, limit, 500)
    for name, content in files.items():
        game.write(name, content)
    assert re.match(error, game.error())


@posix_only
def test_the_largest_picture_builds_in_a_gigabyte_and_less_is_said_to_be_too_little(game):
    game.write("a.png", png(10_000, 10_000, channels=3))
    game.template("draw: [image: {file: a.png, box: [9, 9, 9, 9]}]")
    result = run_alone("build", game.path, "-o", game.output, DATA=GIGABYTE // 10)
    assert (result.returncode, tree(game.output)) == (1, {})
    assert result.stderr.startswith("Error: there is not enough memory")
    result = run_alone("build", game.path, "-o", game.output, AS=GIGABYTE)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_renderer_that_does_not_finish_is_stopped(game, monkeypatch):
    monkeypatch.setattr("punchboard.art.svg.renderer._PATIENCE_SECONDS", 1e-6)
    game.write("a.svg", '<svg><circle r="9" filter="blur(1px)"/></svg>')
    game.template("draw: [image: a.svg]")
    assert "a.svg cannot be drawn: it takes more than" in game.error()


def test_the_manual_gives_every_limit():
    manual = (ROOT / "docs" / "content.md").read_text("utf-8").partition("## Limits")[2]
    # The page on expressions gives a number's size, in digits.
    for name in {name for name in vars(limits) if name.isupper()} - {"NUMBER_BITS"}:
        limit = getattr(limits, name)
        unit = {"BYTES": "MB", "PIXELS": "megapixels"}.get(name.rpartition("_")[2], "million")
        assert re.search(rf"[|rn] ({limit:,}|{limit / 10**6:g} {unit})\b(?!,\d)", manual), name
