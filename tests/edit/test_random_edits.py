"""Each random edit changes only its own span, reads back as intended, and can be undone.

What is intended, and where, is worked out here by PyYAML's composer and Python's csv module.
"""

import csv
import io
import itertools
import os
import random
import re
import unicodedata
from collections import Counter

import pytest
import yaml

from punchboard.edit.csv_document import CsvDocument
from punchboard.edit.text_file import TextFile
from punchboard.edit.yaml_document import YamlDocument
from punchboard.model.problems import Fault
from support import ROOT

SEED = os.environ.get("EDIT_SEED", "1")
BUNDLED = sorted(
    path for name in ("content", "templates") for path in (ROOT / name).rglob("*.yaml")
)
TEXTS = [
    "7", "+1", "1.10", "100% - 8", "yes", "null", "~", "", "Épée", "🐉 火", "a, b", "a; b|c", "a: b",
    "it's", 'Say "hi"', "#ff0000", "No #1", "{{ name }}", "{coin} 2", "[x]", "- x", "*bold*", "&c",
    "!", "|", "a\\b", "a\tb", "one\ntwo", "one\n\n# two", "---", "<<", "?", "word " * 30 + "end",
]  # fmt: skip
YAML_TEXTS = [*TEXTS, " lead", "trail ", "end\n", "a\u2028b", "a\x85b"]
# A codec, a byte-order mark, line ends to take in turn, and how accents are stored.
FORMS = [
    ("utf-8", "", ["\n"], "NFC"),
    ("utf-8", "\ufeff", ["\r\n"], "NFC"),
    ("utf-8", "", ["\n", "\r\n", "\r\n"], "NFD"),
    ("utf-16-le", "\ufeff", ["\r\n"], "NFD"),
]
Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def saved(text, form):
    codec, mark, newlines, accents = form
    ends = itertools.cycle(newlines)
    text = re.sub("\n", lambda _: next(ends), unicodedata.normalize(accents, text))
    return (mark + text).encode(codec)


def opened(data, form):
    return data.decode(form[0]).removeprefix(form[1])


def assert_undone(edits, original, data, path):
    path.write_bytes(data)
    for edit in reversed(edits):
        edit.inverse.save(path)
    assert path.read_bytes() == original


def assert_same_outside(old, new, start, end):
    assert new.startswith(old[:start])
    assert new[start:].endswith(old[end:])


def content(node):
    if isinstance(node, yaml.ScalarNode):
        text = unicodedata.normalize("NFC", node.value)
        if node.style in ("|", ">"):
            return text.removesuffix("\n")
        return "" if not node.style and text in ("null", "~") else text
    if isinstance(node, yaml.SequenceNode):
        return [content(item) for item in node.value]
    return {content(key): content(value) for key, value in node.value}


def walk(node, path=()):
    """Each value's path, with its parent and the first node of its entry."""
    if isinstance(node, yaml.SequenceNode):
        children = [(index, item, item) for index, item in enumerate(node.value)]
    else:
        pairs = node.value if isinstance(node, yaml.MappingNode) else []
        children = [(content(key), key, value) for key, value in pairs]
    for step, first, child in children:
        yield (*path, step), node, first, child
        yield from walk(child, (*path, step))


def random_value(chance, depth=2):
    kind = chance.random() if depth else 1
    if kind < 0.15:
        return [random_value(chance, depth - 1) for _ in range(chance.randrange(4))]
    if kind < 0.3:
        return {key: random_value(chance, depth - 1) for key in chance.sample(TEXTS[:20], 2)}
    return chance.choice(YAML_TEXTS)


def random_yaml_edit(chance, text):
    """The call, the content that it should leave, and the offsets that it must stay between."""
    root = yaml.compose(text, Loader)
    path, parent, first, node = chance.choice(list(walk(root)))
    intended = holder = content(root)
    for step in path[:-1]:
        holder = holder[step]
    step, value = path[-1], random_value(chance)
    action = chance.choice(["set", "add", "remove", "move"])
    start, end = first.start_mark.index, node.end_mark.index
    if action == "set":
        holder[step] = value
        call = path, value
    elif action == "remove":
        del holder[step]
        call = (path,)
    elif isinstance(holder, list):
        index = chance.randrange(len(holder) + (action == "add"))
        holder.insert(index, value if action == "add" else holder.pop(step))
        to = (*path[:-1], index)
        call = (to, value) if action == "add" else (path, to)
    else:
        key = f"new {chance.random()}" if action == "add" else step
        holder[key] = value if action == "add" else holder.pop(step)
        call = (*path[:-1], key), value if action == "add" else path
    if action == "set" and isinstance(node, yaml.ScalarNode) and parent.flow_style:
        return action, call, intended, node.start_mark.index, end
    if action in ("add", "move") or not holder:
        start, end = parent.start_mark.index, parent.end_mark.index
    # An entry also has its dash or comma, the comments above it, and the rest of its last line.
    above = re.search(r"(?:[\s,-]|#[^\n]*\n)*\Z", text[max(0, start - 600) : start])
    below = re.compile(r"[^\n]*\s*").match(text, end)
    return action, call, intended, start - len(above[0]), below.end()


def comments(text):
    return sorted(re.findall(r"(?m)^ *(# (?!two).*?)\r?$", text))


@pytest.mark.parametrize("part", range(4))
def test_random_edits_of_the_bundled_yaml(part, tmp_path):
    made = refused = 0
    for source in BUNDLED[part::4]:
        chance = random.Random(f"{SEED} {source.relative_to(ROOT).as_posix()}")
        form = chance.choice(FORMS)
        original = data = saved(source.read_text("utf-8"), form)
        edits = []
        for _ in range(4):
            old = opened(data, form)
            if not content(yaml.compose(old, Loader)):
                break
            action, call, intended, start, end = random_yaml_edit(chance, old)
            try:
                edit = getattr(YamlDocument(TextFile(data, source.name)), action)(*call)
            except Fault as fault:
                assert re.search("elsewhere|'<<'|lose a comment", fault.message), (
                    source,
                    action,
                    call,
                )
                refused += 1
                continue
            data = edit.applied_to(data)
            new = opened(data, form)
            assert repr(content(yaml.compose(new, Loader))) == repr(intended), (
                source,
                action,
                call,
            )
            assert_same_outside(old, new, start, end)
            if action in ("add", "move"):
                assert comments(new) == comments(old)
            if len(form[2]) == 1:
                assert set(re.findall("\r?\n", new)) == set(form[2])
            edits.append(edit)
        assert_undone(edits, original, data, tmp_path / "edited.yaml")
        made += len(edits)
    assert made > 150
    assert refused < made / 30


ROWS = [
    ["name", "count", "text", "cost"],
    ["Épée", "3", 'Say "hi", twice; or|not', "1"],
    ["Ice Wall", "2", "Block\nthen draw", "0"],
    ["Short", "1"],
    [],
    ["Crème", "", "Heal", "2"],
    *([f"Card {n}", "1", "Draw", str(n)] for n in range(6)),
]


def csv_rows(text, separator):
    """The cells, and each row's text without its line end."""
    lines = text.splitlines(keepends=True)
    reader = csv.reader(lines, delimiter=separator, strict=True)
    rows, typed, done = [], [], 0
    for row in reader:
        rows.append([unicodedata.normalize("NFC", cell).replace("\r\n", "\n") for cell in row])
        typed.append("".join(lines[done : reader.line_num]).rstrip("\r\n"))
        done = reader.line_num
    return rows, typed


def filled(rows):
    return {(y, x): cell for y, row in enumerate(rows) for x, cell in enumerate(row) if cell}


def random_csv_edit(chance, rows, typed, texts):
    """The call, the cells that it should leave, and each row's text, or None where it may change."""
    width = len(rows[0])
    rows, typed = [row + [""] * (width - len(row)) for row in rows], list(typed)
    y, to_y = (chance.randrange(1, len(rows)) for _ in "12")
    x, to_x = (chance.randrange(width) for _ in "12")
    text = chance.choice(texts)
    action = chance.choice(
        ["set"] * 3 + ["add_row", "remove_row", "move_row", "add_column", "move_column"]
        + ["remove_column"] * (width > 3)
    )  # fmt: skip
    if action == "set":
        rows[y][x], typed[y] = text, None
        return action, (y + 1, x + 1, text), rows, typed
    if action == "add_row":
        rows.insert(y, chance.sample(texts, width))
        typed.insert(y, None)
        return action, (y + 1, rows[y]), rows, typed
    if action in ("remove_row", "move_row"):
        for items in (rows, typed):
            item = items.pop(y)
            items[to_y:to_y] = [item] * (action == "move_row")
        return action, (y + 1, to_y + 1)[: 1 + (action == "move_row")], rows, typed
    values = {1: "extra", y + 1: text}
    for number, row in enumerate(rows, 1):
        if action == "add_column":
            row.insert(x, values.get(number, ""))
        else:
            cell = row.pop(x)
            row[to_x:to_x] = [cell] * (action == "move_column")
    rest = {"add_column": [values], "move_column": [to_x + 1], "remove_column": []}[action]
    return action, (x + 1, *rest), rows, [None] * len(rows)


def typed_cells(text, separator):
    return re.findall(rf'"(?:[^"]|"")*"|[^{re.escape(separator)}\r\n]+', text)


@pytest.mark.parametrize("form", [*FORMS, ("cp1252", "", ["\r\n"], "NFC")], ids=str)
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ":"])
def test_random_edits_of_a_table_however_it_is_saved(form, separator, tmp_path):
    texts = [text for text in TEXTS if text.encode(form[0], "ignore").decode(form[0]) == text]
    encoding = "cp1252" if form[0] == "cp1252" else None
    hint = "sep=:\n" * (separator == ":")
    for quoting, ending in itertools.product((csv.QUOTE_MINIMAL, csv.QUOTE_ALL), ("\n", "")):
        chance = random.Random(f"{SEED} {form} {separator} {quoting} {ending}")
        written = io.StringIO()
        csv.writer(written, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(
            ROWS
        )
        original = data = saved(hint + written.getvalue()[:-1] + ending, form)
        top, edits = opened(saved(hint, form), form), []
        for _ in range(12):
            old = opened(data, form).removeprefix(top)
            action, call, rows, typed = random_csv_edit(chance, *csv_rows(old, separator), texts)
            edits.append(getattr(CsvDocument(TextFile(data, "cards.csv", encoding)), action)(*call))
            data = edits[-1].applied_to(data)
            assert opened(data, form).startswith(top)
            new = opened(data, form).removeprefix(top)
            new_rows, new_typed = csv_rows(new, separator)
            assert filled(new_rows) == filled(rows), (action, call)
            pairs = itertools.zip_longest(typed, new_typed, fillvalue="")
            assert all(kept in (None, now) for kept, now in pairs), (action, call)
            before, after = (Counter(typed_cells(text, separator)) for text in (old, new))
            if not action.startswith("remove"):
                assert (before - after).total() <= (action == "set"), (action, call)
            if not action.startswith("add"):
                assert (after - before).total() <= (action == "set"), (action, call)
        assert_undone(edits, original, data, tmp_path / "cards.csv")
