"""Seeded edits to copies of the four games, through the editor's routes."""

import os
from collections import Counter
from difflib import SequenceMatcher
from random import Random

import pytest

from editing import Client, Refused, files_in
from punchboard.authoring.new_game import new_game
from punchboard.read.bundled import bundled_games

EDITS = int(os.environ.get("PUNCHBOARD_RANDOM_EDITS", "14"))
# What the editor may rightly decline to do.
EXCUSES = (
    "an expression",
    "`combine`",
    "single piece",
    "repeated elsewhere",
    "repeats a value",
    "places these",
    "not typed as a row",
)


def lines(data):
    return data.decode().splitlines(keepends=True)


def changed(old, new):
    """The numbers of the old lines that went, and of those that new lines came next to."""
    steps = [
        step
        for step in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
        if step[0] != "equal"
    ]
    return {n + 1 for _, start, end, *_ in steps for n in range(start, end)}, {
        start for _, start, *_ in steps
    }


def is_subsequence(few, many):
    rest = iter(many)
    return all(line in rest for line in few)


def within(first, last):
    def check(old, new):
        assert new[: first - 1] == old[: first - 1]
        assert new[len(new) - len(old[last:]) :] == old[last:]

    return check


def only_adds(old, new):
    assert is_subsequence(old, new)


def only_moves(old, new):
    assert Counter(filter(str.strip, old)) == Counter(filter(str.strip, new))


def only_wraps(old, new):
    added = Counter(map(str.strip, new)) - Counter(map(str.strip, old))
    assert set(added) - {""} == {"- group:", "draw:"}
    assert not set(Counter(map(str.strip, old)) - Counter(map(str.strip, new))) - {""}


def template_edit(chance, client):
    """An action, its order, the one file that it may change, and a check of how."""
    design = client.design
    placement = chance.choice(
        [p for p in design["placements"] if not p["id"].startswith("builtin:")]
    )
    id_, layer = placement["id"], design["layers"][placement["id"]]
    file, own_lines = layer["file"], within(layer["span"][0], layer["span"][2])
    by = [chance.choice([0.5, 1.5, 2]) * (side is not None) for side in layer["sides"]]
    siblings = [
        other for other in design["layers"] if other.rpartition("/")[0] == id_.rpartition("/")[0]
    ]
    has_own_lines = (
        layer["span"][1] < 24
        and len({design["layers"][s]["span"][0] for s in siblings}) == len(siblings) > 1
    )
    ways = [
        (
            "place",
            {"moves": [{"id": id_, "by": by, "box": placement["box"], "rotate": 7}]},
            file,
            own_lines,
        ),
        ("set_key", {"ids": [id_], "key": "opacity", "value": "0.77"}, file, own_lines),
        ("hide", {"ids": [id_], "hidden": True}, file, own_lines),
        (
            "add",
            {"kind": "rect", "box": [1, 2, 3, 4], "keys": {"fill": "#123456"}},
            design["template"],
            only_adds,
        ),
    ]
    if has_own_lines:
        text = client.post("copy", {"ids": [id_], "spot": client.spot, "seen": design["seen"]})[
            "text"
        ]
        other = chance.choice([s for s in siblings if s != id_])
        ways += [
            (
                "reorder",
                {
                    "ids": [id_],
                    "to": other,
                    "where": "before" if siblings.index(other) < siblings.index(id_) else "after",
                },
                file,
                only_moves,
            ),
            ("group", {"ids": [id_, other]}, file, only_wraps),
            ("paste", {"text": text, "after": id_}, file, only_adds),
            ("remove", {"ids": [id_]}, file, within(layer["span"][0] - 1, layer["span"][2])),
        ]
    return chance.choice(ways)


def row_edit(chance, client):
    table = client.get("table", id=client.spot["component"])
    row = chance.randrange(len(table["rows"]))
    order = {"table": table["id"]}
    for column, cell in zip(table["columns"], table["rows"][row], strict=True):
        if column["name"] in ("text", "story", "flavour", "effect") and cell.get(
            "place", ""
        ).startswith(table["file"]):
            line = int(cell["place"].split(":")[1])
            words = chance.choice(["No: never # mind", 'It\'s "so"', "{F} [x]", "Épée, 2"])
            cells = [{"row": row, "column": column["name"], "value": words}]
            return (
                "set_cells",
                order | {"cells": cells},
                table["file"],
                within(line, line + len(cell["typed"]) // 40 + 1),
            )
    return (
        "add_column",
        order | {"name": f"note_{chance.randrange(9999)}"},
        table["file"],
        few_lines,
    )


def few_lines(old, new):
    went, places = changed(old, new)
    assert len(went) <= 1 == len(places)


@pytest.mark.parametrize("name", bundled_games())
def test_each_edit_changes_only_its_lines_and_undo_restores_every_byte(name, tmp_path, serve):
    new_game(tmp_path / name, name)
    chance, client = Random(name), Client(serve(tmp_path / name))
    versions = [files_in(tmp_path)]
    components = [one["id"] for one in client.look()["components"]]
    while len(versions) <= EDITS:
        if chance.random() < 0.25 or not client.design.get("placements"):
            client.look(
                component=chance.choice(components),
                row=chance.randrange(9),
                side=chance.choice(["", "back"]),
            )
            continue
        action, order, file, check = (template_edit if chance.random() < 0.8 else row_edit)(
            chance, client
        )
        try:
            client.edit(action, **order)
        except Refused as refused:
            assert any(excuse in refused.message for excuse in EXCUSES), (action, order)
            assert files_in(tmp_path) == versions[-1]
            continue
        old, new, file = versions[-1], files_in(tmp_path), f"{name}/{file}"
        assert {key for key in old | new if old.get(key) != new.get(key)} <= {file}, (action, order)
        assert not client.design.get("broken")
        if new != old:
            check(lines(old[file]), lines(new[file]))
            versions.append(new)
    for version in reversed(versions[:-1]):
        client.post("edit", {"action": "undo"})
        assert files_in(tmp_path) == version
    for _ in versions:
        client.post("edit", {"action": "redo"})
    assert files_in(tmp_path) == versions[-1]
