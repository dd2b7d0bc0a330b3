"""A stranger's game runs no code, reads and writes nothing outside itself, and reaches no network.

Git revisions have their own tests, in changes/test_git_versions.py.
"""

import io
import json
import shutil
import socket
from hashlib import sha256

import pytest
from PIL import Image

import punchboard
from reliability.child import posix_only, run_alone
from support import run, square_font, tree

RED = (255, 0, 0)
SHOWN = "draw: [image: {box: [9, 9, 20, 20], file: '%s'}]"
BOOK = "components: {book: {kind: booklet, text: book.md}}"
# The filter makes it go to the renderer, which can open files by itself.
FILTERED = '<filter id="f"><feImage %s/></filter><rect width="9" height="9" filter="url(#f)"/>'


def svg(body):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {names} viewBox="0 0 9 9">{body}</svg>'


@pytest.fixture
def outside(tmp_path):
    """A folder beside the game, with a decoy of each kind that a game can read."""
    Image.new("RGB", (600, 600), RED).save(png := io.BytesIO(), "PNG")
    decoys = {
        "decoy.png": png.getvalue(),
        "decoy.svg": svg("<!-- SECRET -->").encode(),
        "decoy.otf": square_font("SECRET", "a"),
        "decoy.md": b"SECRET",
        "rows.yaml": b"- SECRET",
        "card.yaml": b"draw: [SECRET]",
        "fr.yaml": b"- SECRET",
        "game.yaml": b"SECRET: 1",
    }
    (folder := tmp_path / "outside").mkdir()
    for name, data in decoys.items():
        (folder / name).write_bytes(data)
    return folder


@pytest.fixture
def server():
    """An address on this machine, which nothing may call."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def assert_refused(game, *options):
    result = run("check", game.path, *options)
    assert result.exit_code == 1 and "outside the game's folder" in result.stderr, result.stderr
    assert "SECRET" not in result.stderr


WAYS_TO_NAME_A_FILE = {
    "rows.yaml": lambda game, name: game.game(f"components: {{a: {{rows: '{name}'}}}}"),
    "fr.yaml": lambda game, name: game.game(f"rules: '{name}'\ncomponents: {{a: {{}}}}"),
    "card.yaml": lambda game, name: game.template(f"include: '{name.replace('..', '../..')}'"),
    "decoy.png": lambda game, name: game.template(SHOWN % "{{ art }}").rows([{"art": name}]),
    "decoy.svg": lambda game, name: game.game(BOOK).write("book.md", f"![]({name})"),
    "decoy.md": lambda game, name: game.game(BOOK.replace("book.md", f"'{name}'")),
}


@pytest.mark.parametrize("decoy", WAYS_TO_NAME_A_FILE)
def test_no_name_leads_outside(game, outside, decoy):
    for start in (outside.as_posix(), "../outside"):
        assert_refused(WAYS_TO_NAME_A_FILE[decoy](game, f"{start}/{decoy}"))


@posix_only
@pytest.mark.parametrize("decoy", WAYS_TO_NAME_A_FILE)
def test_no_name_leads_outside_through_a_link(game, outside, decoy):
    for folder in (game.path, game.path / "templates"):
        (folder / "link").symlink_to(outside)
    assert_refused(WAYS_TO_NAME_A_FILE[decoy](game, f"link/{decoy}"))


@posix_only
@pytest.mark.parametrize(
    ("link", "target"),
    [
        ("game.yaml", "game.yaml"),
        ("cards.yaml", "rows.yaml"),
        ("templates", ""),
        ("templates/card.yaml", "card.yaml"),
        ("icons", ""),
        ("icons/decoy.svg", "decoy.svg"),
        ("icons/set.json", "decoy.md"),
        ("icons/LICENSE", "decoy.md"),
        ("fonts", ""),
        ("fonts/a.otf", "decoy.otf"),
        ("translations", ""),
        ("translations/fr.yaml", "fr.yaml"),
    ],
)
def test_no_link_in_a_place_that_is_read_unasked_leads_outside(game, outside, link, target):
    game.template("draw: [text: {box: [9, 9, 40, 9], value: 'a :decoy:'}]")
    game.write("icons/decoy.svg", svg("")).write("translations/fr.yaml", "")
    path = game.path / link
    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    path.parent.mkdir(exist_ok=True)
    path.symlink_to(outside / target)
    assert_refused(game, "--lang", "fr")


@posix_only
def test_a_suggestion_names_no_file_outside(game, outside):
    (game.path / "link").symlink_to(outside)
    assert "decoy" not in game.template(SHOWN % "linkk/decoi.png").error()


@posix_only
@pytest.mark.parametrize(
    "body",
    [
        FILTERED % 'href="#decoy.png"',
        FILTERED % 'href="#decoy.png"' + '<unknown id="decoy.png"/>',
        FILTERED % 'href="#a" xlink:href="#decoy.png"',
        FILTERED % 'xml:href="#decoy.png"',
    ],
)
def test_an_id_in_an_svg_is_never_opened_as_a_file(game, outside, monkeypatch, body):
    (game.path / "#decoy.png").symlink_to(outside / "decoy.png")
    monkeypatch.chdir(game.path)
    assert game.write("a.svg", svg(body)).template(SHOWN % "a.svg").face().is_blank


def test_a_filter_may_still_show_a_shape_of_its_own_file(game):
    shape = '<defs><rect id="a" width="9" height="9" fill="red"/></defs>'
    game.write("a.svg", svg(shape + FILTERED % 'xlink:href="#a"')).template(SHOWN % "a.svg")
    assert game.face().at(19, 19) == RED


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('<image width="9" height="9" href="{0}/decoy.png"/>', "links to"),
        (FILTERED % 'xlink:href="{0}/decoy.png"', "links to"),
        ('<use href="{0}/decoy.svg#a"/>', "from another file"),
        ('<style>@import url({0}/a.css); @font-face {{src: url({0}/decoy.otf)}}</style><text/>', ""),
        ('<rect fill="url({0}/decoy.svg#a)" mask="url({0}/decoy.svg#a)" width="9" height="9"/>', ""),
        ('<script href="{0}/a.js">alert(1)</script><a href="{0}"><g onload="alert(1)"/></a>', ""),
    ],
)  # fmt: skip
def test_an_svg_fetches_nothing_and_passes_nothing_on(game, outside, server, body, message):
    for place in (server, outside, outside.as_uri()):
        game.write("a.svg", svg(body.format(place))).template(SHOWN % "a.svg")
        if message:
            assert message in game.error()
        else:
            written = tree(game.build().folder)["svg/cards/one.svg"].decode()
            assert "alert" not in written and str(place) not in written


def test_an_address_is_no_file_name(game, server):
    for decoy, name_it in WAYS_TO_NAME_A_FILE.items():
        game.game("components: {cards: {template: card, rows: cards.yaml}}").rows("- One")
        assert len(name_it(game, f"{server}/{decoy}").errors()) == 1
    prolog = f'<!DOCTYPE svg SYSTEM "{server}/a.dtd" [<!ENTITY a SYSTEM "{server}/a">]>'
    game.game(BOOK).write("book.md", "![](a.svg)").write("a.svg", prolog + svg("&a;"))
    assert "XML entities" in game.error()


def test_a_template_and_its_pictures_run_no_code(game, tmp_path):
    mark = tmp_path / "sprung"
    spring = f"open('{mark}', 'w')"
    game.write("a.png", f"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n({mark}) (w) file")
    for template in (
        f'draw: !!python/object/apply:builtins.eval ["{spring}"]',
        f'draw: [text: "{{{{ range.__globals__.__builtins__.{spring} }}}}"]',
        f"draw: [text: \"{{{{ ([range] | map(attribute='__globals__') | first).{spring} }}}}\"]",
        "draw: [text: \"{% include 'game.yaml' %}\"]",
        SHOWN % "a.png",
    ):
        assert game.template(template).errors()
    assert not mark.exists()


def test_python_files_in_the_folder_are_not_imported(game, tmp_path):
    mark = tmp_path / "sprung"
    for module in ("playtest", "sitecustomize", "pickle", "signal", "yaml", "fontpkg_trap"):
        game.write(f"{module}.py", f"open({str(mark)!r}, 'w')")
    game.template("draw: [text: {value: a, font: Trap}]")
    shutil.copytree(game.path, game.path.with_name("second"))
    # Several games are built by worker processes, which start from the current folder.
    result = run_alone("build", ".", "../second", cwd=game.path)
    assert result.stderr.count("there is no font called 'Trap'") == 2
    assert not mark.exists()


@posix_only
@pytest.mark.parametrize("link", ["svg", "svg/cards", ".punchboard", ".punchboard/lock", ".punchboard/stage"])  # fmt: skip
def test_an_output_folder_that_came_with_the_game_leads_nowhere(game, outside, link):
    before = tree(outside)
    (game.built / link).parent.mkdir(parents=True, exist_ok=True)
    (game.built / link).symlink_to(outside / "decoy.md" if "lock" in link else outside)
    with pytest.raises(punchboard.GameError, match="writes through no link"):
        game.build()
    assert tree(outside) == before


@posix_only
def test_a_forged_journal_plants_and_removes_nothing(game, outside):
    before = tree(outside)
    stage = game.built / ".punchboard" / "stage"
    stage.mkdir(parents=True)
    (game.built / "link").symlink_to(outside)
    files = {"link/planted": [""], "link/decoy.md": [sha256(b"SECRET").hexdigest()]}
    (stage / "journal.json").write_text(json.dumps({"files": files}))
    (stage / f"{sha256(b'link/planted').hexdigest()[:20]}.old").write_text("planted")
    game.build()
    assert tree(outside) == before


def test_a_message_sends_the_terminal_no_commands(game):
    game.game('components: {"a\\e]0;title\\a": {colour: red}}')
    said = run("check", game.path).stderr
    assert "a\\x1b]0;title\\x07" in said and "\x1b" not in said
