"""The docs are run, and held to the product."""

import inspect
import re
import shlex
from pathlib import Path

import click
import pytest

import punchboard
from punchboard.cli.main import punchboard as command_line
from punchboard.expressions.filters import FILTERS
from punchboard.expressions.functions import FUNCTIONS
from punchboard.layout.common import COMMON
from punchboard.layout.elements import ELEMENTS
from punchboard.layout.template_files import TEMPLATE_KEYS
from punchboard.lint.checks import CHECK_NAMES
from punchboard.model.kinds import KINDS
from punchboard.model.sizes import PIECE_SIZES
from punchboard.read.components import COMPONENT_KEYS
from punchboard.read.game_file import GAME_KEYS
from punchboard.rules.expectations import RULE_KEYS
from punchboard.rules.fields import FIELD_KEYS
from support import ROOT, page_texts, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(*names):
    return "\n".join((ROOT / "docs" / f"{name}.md").read_text("utf-8") for name in names)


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
    examples = [
        content for language, content, _ in blocks(text_of("python")) if language == "python"
    ]
    exec("\n".join(examples), {})
    assert (tmp_path / "output/skirmish/print.pdf").exists()


def test_the_template_examples(game):
    examples = [
        content for language, content, _ in blocks(text_of("templates")) if language == "yaml"
    ]
    assert len(examples) >= 4
    game.game("""
        values: {colours: {spell: navy}}
        tables: {spaces: {combine: {x: [0, 1], y: [0, 1]}, defaults: {name: A, terrain: spell, shortcut: null}}}
        components: {cards: {template: card, rows: cards.yaml}}
    """).rows("- {name: One, kind: spell, cost: 2, text: Draw a card.}")
    for example in examples:
        assert game.template(example).errors() == []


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
        (["templates"], [*ELEMENTS, *TEMPLATE_KEYS, *COMMON, *(k for e in ELEMENTS.values() for k in e.properties)]),
        (["content"], GAME_KEYS),
        (["components", "content", "spreadsheets"], [*COMPONENT_KEYS, *KINDS, *PIECE_SIZES]),
        (["components"], [key for kind in KINDS.values() for key in kind.keys]),
        (["rules"], [*RULE_KEYS, *FIELD_KEYS]),
        (["print-checks"], CHECK_NAMES),
        (["expressions", "odds", "rules"], [*FUNCTIONS, *FILTERS]),
        (["commands"], [*command_line.commands]),
        (["commands"], [max(p.opts, key=len) for c in command_line.commands.values() for p in c.params if isinstance(p, click.Option)]),
        (["python"], [name for f in punchboard.__all__ if f.islower() for name in inspect.signature(getattr(punchboard, f)).parameters]),
    ],
    ids=lambda value: value[0],
)  # fmt: skip
def test_every_name_is_documented(pages, names):
    code = " ".join(re.findall(r"`[^`\n]+`", text_of(*pages)))
    assert [
        name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", code)
    ] == []


def test_the_gallery_shows_every_element():
    gallery = punchboard.load(ROOT / "docs/gallery")
    assert {row.id for c in gallery.components.values() for row in c.pieces} == set(ELEMENTS)
    assert not [problem for problem in punchboard.check(gallery) if problem.level == "error"]
