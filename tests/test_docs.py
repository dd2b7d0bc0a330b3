"""The docs are run, and held to the product."""

import inspect
import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import click
import openpyxl
import pytest
import yaml
from PIL import Image

import punchboard
from punchboard.cli.main import punchboard as command_line
from punchboard.elements.arrows import ARROW
from punchboard.elements.registry import ELEMENTS
from punchboard.exporters.names import TARGETS
from punchboard.exporters.products import PRODUCT_KEYS
from punchboard.exporters.registry import target_named
from punchboard.expressions.boards.board import Board
from punchboard.expressions.collection import Collection
from punchboard.expressions.filters import FILTERS
from punchboard.expressions.functions import FUNCTIONS
from punchboard.expressions.odds.distribution import Distribution
from punchboard.layout.common import COMMON
from punchboard.layout.paints import FILL_AND_STROKE, GRADIENT_KEYS
from punchboard.lint.checks import CHECK_NAMES
from punchboard.model.kinds import KINDS
from punchboard.model.settings import PRINT_KEYS
from punchboard.model.sizes import PIECE_SIZES
from punchboard.read.columns import COLUMN_KEYS
from punchboard.read.components import COMPONENT_KEYS
from punchboard.read.game_file import GAME_KEYS
from punchboard.rules.expectations import RULE_KEYS
from punchboard.rules.fields import FIELD_KEYS, FIELD_TYPES
from punchboard.template.files import TEMPLATE_KEYS
from support import ROOT, page_texts, run, tool

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(*names):
    pages = [page for page in PAGES if page.stem in names]
    return "\n".join(page.read_text("utf-8") for page in pages)


def blocks(text):
    """Each fenced block's language and content, with the prose that leads up to it."""
    return [
        (m[2], m[3], m[1]) for m in re.finditer(r"(.*?)^```(\w*)\n(.*?)^```", text, re.S | re.M)
    ]


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = ""
    for language, content, prose in blocks(text_of("tutorial")):
        if language == "sh":
            for line in content.splitlines():
                result = run(*shlex.split(line, comments=True)[1:])
                assert result.exit_code == line.endswith("# fails"), result.stderr
                assert "warning" not in result.stderr
                said += result.output
            continue
        file = Path(re.findall(r"`([\w/]+\.(?:csv|yaml))`", prose)[-1])
        text = file.read_text("utf-8") if file.exists() else ""
        if language == "diff":
            old, new = (line[1:] for line in content.splitlines())
            assert old in text
            file.write_text(text.replace(old, new), "utf-8")
        else:
            file.write_text(text + content, "utf-8")
    assert "10871/13455" in said
    assert len(page_texts("output/cards/print.pdf")) == 6
    front, _ = page_texts("output/skirmish/reprint.pdf")[-2:]
    assert (front.count("Fireball"), front.count("Jab")) == (4, 0)


def test_the_python_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run("new", "skirmish").exit_code == 0
    exec("\n".join(examples("python", "python")), {})
    assert (tmp_path / "output/skirmish/print.pdf").exists()


def test_the_python_example_of_a_change(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert run("new", "mygame").exit_code == 0
    git = [tool("git"), "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "First"]):
        subprocess.run([*git, *arguments], cwd="mygame", check=True, capture_output=True)
    cards = Path("mygame/cards.yaml")
    cards.write_text(cards.read_text("utf-8").replace("cost: 4", "cost: 3"), "utf-8")
    exec("\n".join(examples("reprints", "python")), {})
    assert "cards fireball changed" in capsys.readouterr().out
    assert Path("output/mygame/reprint.pdf").exists()


@pytest.mark.parametrize("page", ["README", "spreadsheets", "printing", "reprints", "translating"])
def test_a_pages_commands_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PUNCHBOARD_SETTINGS", str(tmp_path / "settings.yaml"))
    book = openpyxl.Workbook()
    book.active.append(["Name", "Text"])
    book.active.append(["Jab", "Deal 2 damage."])
    book.save("cards.xlsx")
    # The preview and the editor run until they are stopped, and have their own tests.
    lines = re.findall(r"(?m)^punchboard (?!preview|edit)(.*)", "".join(examples(page, "")))
    assert lines
    if not any(line.startswith("new ") for line in lines):
        lines.insert(0, "new mygame --from cards.xlsx")
    for line in lines:
        result = run(*shlex.split(line, comments=True))
        assert result.exit_code == 0, (line, result.stderr)


@pytest.fixture
def manual(game):
    shutil.copytree(ROOT / "tests/fixtures/manual", game.path, dirs_exist_ok=True)
    for name in ("card", "board", "back", "cover", "back-cover", "aid", "aid-back"):
        game.template("background: white", name)
    game.template("margin: 12", "page")
    (game.path / "art").mkdir()
    Image.new("RGB", (750, 1050), "teal").save(game.path / "art/fox.png")
    (book,) = examples("components", "markdown")
    return game.write("rulebook.md", book)


def examples(page, wanted):
    return [content for language, content, _ in blocks(text_of(page)) if language == wanted]


def add_to_game(game, **keys):
    text = (game.path / "game.yaml").read_text("utf-8")
    game.write("game.yaml", json.dumps(merged(yaml.safe_load(text), keys)))


def merged(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: merged(old.get(key), value) for key, value in new.items()}
    return new


@pytest.mark.parametrize(
    "example",
    [
        pytest.param(example, id=f"{page.stem}-{number}")
        for page in PAGES[1:]
        for number, example in enumerate(examples(page.stem, "yaml"), 1)
        # The tutorial and the recipes have their own tests, and a sheet's link has those with a server.
        if page.stem not in ("tutorial", "recipes") and "docs.google.com" not in example
    ],
)
def test_a_yaml_example_works_where_it_belongs(manual, example):
    keys, lang = yaml.safe_load(example), None
    if isinstance(keys, list) and "source" in keys[0]:
        manual.write("translations/fr.yaml", example)
        lang = "fr"
    elif isinstance(keys, list):
        manual.write("cards.yaml" if "name" in keys[0] else "rules.yaml", example)
    elif "format" in keys:
        manual.write("game.yaml", example)
    elif keys.keys() <= set(TEMPLATE_KEYS):
        manual.template(example)
    elif keys.keys() <= set(GAME_KEYS):
        add_to_game(manual, **keys)
    else:
        add_to_game(
            manual, components={"cards": keys} if keys.keys() <= set(COMPONENT_KEYS) else keys
        )
    assert [str(p) for p in punchboard.check(manual.path, lang=lang) if p.level == "error"] == []


def table_rows(text):
    """Each row of each table, as the code in each of its cells."""
    for line in re.findall(r"(?m)^\|(.*)\|$", text):
        cells = re.split(r"(?<!\\)\|", line)
        yield [[code.replace("\\|", "|") for code in re.findall("`(.+?)`", cell)] for cell in cells]


def section(page, heading):
    return re.search(rf"(?ms)^#+ {heading}\n(.*?)(^## |\Z)", text_of(page))[1]


def test_the_expressions_in_the_tables_can_be_worked_out(manual):
    parts = [("expressions", name) for name in ("Collections", "Boards", "Filters and tests")]
    parts += [("odds", "Drawing cards"), ("odds", "Moving on a board")]
    shown = [code for part in parts for row in table_rows(section(*part)) for code in row[0]]
    rules = [{"expect": f"({code}) is defined"} for code in shown if not code.startswith(".")]
    for _, codes in table_rows(section("rules", "Ways to say it")):
        keys = [
            code.split(": ", 1) if re.match(r"\w+: ", code) else ("expect", code) for code in codes
        ]
        rules += [{**dict(keys), "level": "warning"}] * bool(keys)
    assert len(rules) > 50
    names = {"town": "spaces.track()", "a": "cards.where(cost=4)", "b": "cards.where(cost=1)"}
    names["tools"] = "kit"
    assert manual.write("rules.yaml", json.dumps([{"let": names}, *rules])).errors() == []


def test_the_filters_give_what_the_docs_say(manual):
    rows = list(table_rows(section("expressions", "Filters and tests")))
    pairs = [
        pair for row in rows if row[0] and row[0][0][0].isdigit() for pair in zip(*row, strict=True)
    ]
    assert len(pairs) >= 4
    for source, result in pairs:
        assert run("odds", manual.path, source).stdout.strip() == result


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_shown_is_one_that_we_have(page):
    for line in re.findall(r"(?m)(?:^|`)punchboard ([a-z][^`\n#|]*)", page.read_text("utf-8")):
        name, *words = line.split()
        options = {opt for p in command_line.commands[name].params for opt in (*p.opts, "--help")}
        assert {w.strip("[]") for w in words if re.match(r"\[?--?[a-z]", w)} <= options, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_leads_to_every_page():
    assert all(f"docs/{page.name}" in PAGES[0].read_text("utf-8") for page in PAGES[1:])


@pytest.mark.parametrize(
    ("pages", "names"),
    [
        (["templates", "text", "pictures", "effects", "svg"], [*ELEMENTS, *TEMPLATE_KEYS, *COMMON, *GRADIENT_KEYS]),
        (["templates", "text", "pictures", "effects", "svg"], [choice for e in ELEMENTS.values() for p in e.properties.values() for choice in getattr(p.parse, "choices", ())]),
        (["printing", "pictures"], ["--" + key.replace("_", "-") for key in PRINT_KEYS]),
        (["exports"], [*PRODUCT_KEYS, *(key for t in map(target_named, TARGETS) for key in (*t.game_keys, *t.component_keys))]),
        (["spreadsheets"], COLUMN_KEYS),
        (["expressions", "odds"], [name for kind in (Collection, Board, Distribution) for name in sorted({*kind.methods, *kind.exposed})]),
        (["content", "text"], GAME_KEYS),
        (["components", "content", "spreadsheets", "printing"], [*COMPONENT_KEYS, *KINDS, *PIECE_SIZES]),
        (["components"], [key for kind in KINDS.values() for key in kind.keys]),
        (["rules"], [*RULE_KEYS, *FIELD_KEYS, *FIELD_TYPES]),
        (["print-checks"], CHECK_NAMES),
        (["expressions", "odds", "rules"], [*FUNCTIONS, *FILTERS]),
        (["commands"], [*command_line.commands]),
        (["python"], [name for f in punchboard.__all__ if f.islower() for name in inspect.signature(getattr(punchboard, f)).parameters]),
    ],
    ids=lambda value: value[0],
)  # fmt: skip
def test_every_name_is_documented(pages, names):
    code = " ".join(re.findall(r"`[^`\n]+`", text_of(*pages)))
    assert [
        name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", code)
    ] == []


@pytest.mark.parametrize("name", command_line.commands)
def test_a_commands_row_has_its_options_and_no_others(name):
    def options(text):
        return {
            option.replace("--output", "-o")
            for option in re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text)
        }

    page = text_of("commands")
    row = re.search(rf"(?m)^\| `punchboard {name}\b.*", page)[0]
    shared = {
        label: options(re.search(rf"(?m)^\| \[?{label}\b.*", page)[0])
        for label in ("reading any game", "a bare table", "printing", "building")
    }
    shown = options(row)
    if "for building" in row:
        shown |= shared["building"] | shared["printing"]
    if "for printing" in row:
        shown |= shared["printing"]
    if "for a bare table" in row:
        shown |= shared["a bare table"]
    if re.search(rf"punchboard {name} \[?GAME", row):
        shown |= shared["reading any game"] | shared["a bare table"]
    parameters = command_line.commands[name].params
    assert shown == options(" ".join(p.opts[0] for p in parameters if isinstance(p, click.Option)))


@pytest.mark.parametrize("name", ELEMENTS)
def test_an_elements_keys_are_documented_with_it(name):
    """In its own row or paragraph, or in what its section says of all its elements."""
    rest = text_of("templates").split("## Shapes", 1)[1]
    own = next(
        s
        for s in rest.split("\n## ")
        if re.search(rf"(?m)^(\| (key of )?|\*\*|`\w+`, |`\w+`, `\w+` and |)(`\w+`, )?`{name}`", s)
    )
    others = "|".join(set(ELEMENTS) - {name})
    own = re.sub(rf"(?m)^\| `({others})` \|.*", "", own)
    words = set(re.findall(r"\w+", " ".join(re.findall("`.+?`", own))))
    if re.search("a (shape|line)'s keys", own):
        words |= {*FILL_AND_STROKE, *ARROW}
    assert [key for key in ELEMENTS[name].properties if key not in words] == []


def test_the_gallery_shows_every_element():
    gallery = punchboard.load(ROOT / "docs/gallery")
    assert {row.id for c in gallery.components.values() for row in c.pieces} == set(ELEMENTS)
    assert not [problem for problem in punchboard.check(gallery) if problem.level == "error"]
