import os

import pytest

from punchboard.edit.splice import Edit, StaleEdit
from punchboard.edit.text_file import TextFile
from punchboard.edit.yaml_document import YamlDocument
from punchboard.model.problems import Fault


def document(data, encoding=None):
    return YamlDocument(
        TextFile(data.encode() if isinstance(data, str) else data, "t.yaml", encoding)
    )


def steps(path):
    return [int(step) if step.isdigit() else step for step in path.split(".") if step]


def edited(data, action, path, *values, **options):
    if action == "move":
        values = [steps(values[0])]
    return getattr(document(data), action)(steps(path), *values, **options).applied_to(data)


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("a: one  # c\n", "one"),
        ("a: 'it''s' # c\n", "'it''s'"),
        ("a: one\n  two\n\n# c\nb: 1", "one\n  two"),
        ("a: #ff0000 # c\n", " #ff0000"),
        ("a: {{ name }} # c\n", "{{ name }}"),
        ("a:   # c\nb: 1\n", ""),
        ("a: |\n  one\n  # two\n\n\n# c\nb: 1\n", "|\n  one\n  # two"),
        ("a: >\n  one", ">\n  one"),
        ("a:\n  - 1\n  - b: [2, 3] # c\n\n  # c\nd: 1\n", "- 1\n  - b: [2, 3]"),
        ("b: &x [1]\na: *x # c\n", "*x"),
    ],
)
def test_a_node_spans_what_was_typed_and_no_more(text, typed):
    file = TextFile(text.encode(), "t.yaml")
    start, end = map(file.offset, YamlDocument(file).root.content["a"].span)
    assert text[start:end] == typed


EDITS = [
    # Quotes come only where they must, or where the author chose them.
    ("a: 1  # c\n", ("set", "a", "100% - 8"), "a: 100% - 8  # c\n"),
    ("a: 1\n", ("set", "a", "+1"), "a: +1\n"),
    ("a: 1\n", ("set", "a", "x, y"), "a: x, y\n"),
    ("a: [1]\n", ("set", "a.0", "x, y"), 'a: ["x, y"]\n'),
    ("a: 1\n", ("set", "a", "Fire: 3"), 'a: "Fire: 3"\n'),
    ("a: 1\n", ("set", "a", "null"), 'a: "null"\n'),
    ("a: 1\n", ("set", "a", "No #1"), 'a: "No #1"\n'),
    ("a: 1\n", ("set", "a", "#fff"), 'a: "#fff"\n'),
    ("a: 1\n", ("set", "a", "{{ b }}"), 'a: "{{ b }}"\n'),
    ("a: 'x'\n", ("set", "a", "it's"), "a: 'it''s'\n"),
    ('a: "{{ b }}"\n', ("set", "a", 3), "a: 3\n"),
    ("a: #ff0000 # c\n", ("set", "a", "#00f"), "a: #00f # c\n"),
    ("a: #ff0000\n", ("set", "a", "red"), "a: red\n"),
    ("a: {{ b }}\n", ("set", "a", "{{ c }}"), "a: {{ c }}\n"),
    ("a: {b: 1}\n", ("set", "a", "{{ c }}"), 'a: "{{ c }}"\n'),
    # Empty values
    ("a:\nb: 1\n", ("set", "a", 2), "a: 2\nb: 1\n"),
    ("a: 2 # c\n", ("set", "a", None), "a: # c\n"),
    ("-\n- 1\n", ("set", "0", 2), "- 2\n- 1\n"),
    ("{a: , b: 1}\n", ("set", "a", 2), "{a: 2, b: 1}\n"),
    ("a: [1]\n", ("set", "a.0", ""), 'a: [""]\n'),
    ("# c\n", ("set", "a", 1), "# c\na: 1\n"),
    ("a: # c\nb: 1\n", ("add", "a.0", {"x": 1, "y": 2}), "a: # c\n  - x: 1\n    y: 2\nb: 1\n"),
    # Block scalars
    ("a: x # c\nb: 1\n", ("set", "a", "1\n\n2"), "a: |- # c\n  1\n\n  2\nb: 1\n"),
    ("a: | # c\n  1\n  2\n\nb: 1\n", ("set", "a", "3"), "a: | # c\n  3\n\nb: 1\n"),
    ("a: >-\n  1\n  2\nb: 1\n", ("set", "a", [3]), "a: [3]\nb: 1\n"),
    ("a: x\n    # c\n", ("set", "a", "1\n2"), 'a: "1\\n2"\n    # c\n'),
    # Collections
    ("a: [1,  '2', 3.0]\n", ("set", "a", [4, 2, "3.0"]), "a: [4,  '2', 3.0]\n"),
    ("a: # c\n  - 1\n  - 2\n# d\n", ("set", "a", 3), "a: 3 # c\n# d\n"),
    ("- 1 # c\n", ("set", "0", {"x": 1, "y": [2]}), "- x: 1 # c\n  y: [2]\n"),
    ("a: 1 # c\n\n# end\n", ("set", "b", 2), "a: 1 # c\nb: 2\n\n# end\n"),
    ("- {a: 1}\n", ("add", "1", {"a": 2}), "- {a: 1}\n- {a: 2}\n"),
    ("- 1\n# two\n- 2\n", ("add", "1", 3), "- 1\n- 3\n# two\n- 2\n"),
    ("- 1\n\n- 2\n", ("add", "2", 3), "- 1\n\n- 2\n\n- 3\n"),
    ("a: [1, 2]\n", ("add", "a.1", 3), "a: [1, 3, 2]\n"),
    ("a: {b: 1}\n", ("add", "a.c", 2), "a: {b: 1, c: 2}\n"),
    ("[a: 1 , 2]\n", ("add", "0.b", 3), "[{a: 1, b: 3} , 2]\n"),
    ("a: []\n", ("add", "a.0", 1), "a: [1]\n"),
    ("[\n  1,\n  2 # c\n]\n", ("add", "2", 3), "[\n  1,\n  2, # c\n  3\n]\n"),
    ("a: 1\n# c\nb: 2 # d\ne: 3\n", ("remove", "b"), "a: 1\n# c\ne: 3\n"),
    ("- a: 1\n  b: 2\n", ("remove", "0.a"), "- b: 2\n"),
    ("- 1\n\n- 2\n\n- 3\n", ("remove", "1"), "- 1\n\n- 3\n"),
    ("a:\n- 1\nb: 2\n", ("remove", "a.0"), "a: []\nb: 2\n"),
    ("[1, 2, 3]\n", ("remove", "0"), "[2, 3]\n"),
    ("{a: 1, b: 2}\n", ("remove", "b"), "{a: 1}\n"),
    ("# top\n- 1\n# two\n- '2' # c\n", ("move", "1", "0"), "# top\n# two\n- '2' # c\n- 1\n"),
    ("['1', 2, 3]\n", ("move", "0", "2"), "[2, 3, '1']\n"),
    ("- a: |\n    x\n- b:\n    - 1\n", ("move", "0", "0.b.1"), "- b:\n    - 1\n    - a: |\n        x\n"),
    ("- '1' # c\n- b: []\n", ("move", "0", "0.b.0"), "- b:\n    - '1' # c\n"),
    ("a:\n  - 1\n  - 2\nb: [3]\n", ("move", "a.0", "b.0"), "a:\n  - 2\nb: [1, 3]\n"),
    # Anchors, where nothing else changes
    ("a: &x [1]\nb: *x\n", ("set", "b", [2]), "a: &x [1]\nb: [2]\n"),
    ("a: &x [1]\n", ("set", "a", [2, 3]), "a: &x [2, 3]\n"),
    ("a: &x {c: 1}\nb:\n  <<: *x\n", ("set", "b.c", 2), "a: &x {c: 1}\nb:\n  <<: *x\n  c: 2\n"),
    ("a: &x {c: 1}\nb: {<<: *x}\n", ("set", "b.d", 2), "a: &x {c: 1}\nb: {<<: *x, d: 2}\n"),
    # Separate accents stay separate.
    ("e\u0301: [e\u0301e\u0301, 1, o\u0308]\n", ("set", "é.1", 2), "e\u0301: [e\u0301e\u0301, 2, o\u0308]\n"),
    ("```yaml\na: 1\n```\n", ("set", "b", "🐉"), "```yaml\na: 1\nb: 🐉\n```\n"),
]  # fmt: skip


@pytest.mark.parametrize(("before", "edit", "after"), EDITS)
def test_an_edit_looks_typed_by_hand_however_the_file_is_saved(before, edit, after):
    for codec, mark, newline in (
        ("utf-8", "", "\n"),
        ("utf-8", "\ufeff", "\r\n"),
        ("utf-16-be", "\ufeff", "\r"),
        ("utf-32-le", "\ufeff", "\n"),
    ):
        old, new = ((mark + text).replace("\n", newline).encode(codec) for text in (before, after))
        assert edited(old, *edit) == new


def test_a_key_can_go_before_another():
    assert edited(b"- a: 1\n", "add", "0.b", 2, before="a") == b"- b: 2\n  a: 1\n"
    assert edited(b"a: 1\nb: 2 # c\n", "move", "b", "b", before="a") == b"b: 2 # c\na: 1\n"


def test_mixed_and_missing_line_ends_stay_so():
    assert (
        edited(b"a: 1\r\nb:\n- 2\nc: 3\r\n", "add", "b.1", 4) == b"a: 1\r\nb:\n- 2\n- 4\nc: 3\r\n"
    )
    assert edited(b"a: 1\r\nb: 2", "add", "c", 3) == b"a: 1\r\nb: 2\r\nc: 3"
    assert edited(b"a: 1\r\nb: 2", "remove", "b") == b"a: 1"


SHARED = b"a: &x {c: 1, d: 2}\nb: *x\ne:\n  <<: *x\n  d: 3\n"


@pytest.mark.parametrize(
    ("data", "edit", "message"),
    [
        (SHARED, ("set", "a.c", 5), r"repeated elsewhere as '\*x', which would change too"),
        (SHARED, ("remove", "a"), r"repeated elsewhere as '\*x'"),
        (SHARED, ("set", "b.c", 5), r"'\*x' repeats a value from elsewhere"),
        (SHARED, ("remove", "e.c"), "'c' is merged in by '<<'"),
        (SHARED, ("remove", "e.d"), "what '<<' merges in here would undo this edit"),
        (SHARED, ("remove", "z"), "'z' is not here"),
        (SHARED, ("remove", ""), "the whole file"),
        (SHARED, ("add", "a", 1), "'a' cannot be added here"),
        (b"- 1\n", ("add", "2", 1), "'2' cannot be added here"),
        (b"- 1 # c\n- [2]\n", ("move", "0", "0.0"), "would lose a comment"),
        (b"? a\n: 1\nb: 2\n", ("remove", "a"), "would not read as intended"),
    ],
)
def test_an_edit_that_would_do_something_else_is_refused(data, edit, message):
    with pytest.raises(Fault, match=message):
        edited(data, *edit)


def test_a_code_page_is_kept_and_what_it_lacks_is_refused():
    data = "a: Þór\nb: 1\n".encode("cp1252")
    assert document(data, "cp1252").set(["b"], "Óðinn").new == b"\xd3\xf0inn"
    with pytest.raises(Fault, match="Windows-1252 has no '火'; save the file as UTF-8"):
        document(data, "cp1252").set(["b"], "火")


def test_an_edit_that_would_change_the_guess_at_the_encoding_is_refused():
    data = "a: Zażółć gęślą jaźń\nb: č\n".encode("cp1250")
    with pytest.raises(Fault, match="encoding would be guessed wrongly"):
        document(data).set(["a"], "une épée brisée")


def test_a_character_with_two_codes_keeps_the_one_that_it_had():
    data = b"a: \xfa\x5b\nb: 1\n"
    assert data.decode("cp932").encode("cp932") != data
    assert document(data, "cp932").set(["b"], 2).applied_to(data) == b"a: \xfa\x5b\nb: 2\n"


def test_saving_keeps_the_mode_and_refuses_a_file_that_has_changed(tmp_path):
    path = tmp_path / "t.yaml"
    path.write_bytes(b"a: 1\nb: 2\n")
    path.chmod(0o640)
    mode = path.stat().st_mode
    edit = document(path.read_bytes()).set(["a"], 3)
    edit.save(path)
    assert (path.read_bytes(), path.stat().st_mode) == (b"a: 3\nb: 2\n", mode)

    path.write_bytes(b"a: 3\nb: 4\n")
    with pytest.raises(StaleEdit):
        edit.inverse.save(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"a: 3\nb: 4\n", [path])


def test_a_full_disk_leaves_the_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "t.yaml"
    path.write_bytes(b"a: 1\n")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Fault, match="cannot write here: No space left"):
        Edit.between("t.yaml", b"a: 1\n", b"a: 2\n").save(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"a: 1\n", [path])
