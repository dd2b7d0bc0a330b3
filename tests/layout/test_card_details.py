"""Collector numbers, QR codes and the lines of a score pad."""

import shutil

import pytest
import segno

import punchboard
from support import page_texts, run
from text.typeset import fronts, said

NUMBERED = """
    draw:
      - text: {box: [5, 5, 50, 9], value: "{{ name }}"}
      - text: {box: [5, 70, 50, 9], value: "{{ piece.number }}/{{ piece.total }}", reprint: no}
"""


@pytest.mark.parametrize("is_recorded", [False, True])
def test_rows_are_numbered_and_a_new_number_alone_causes_no_reprint(game, tmp_path, is_recorded):
    game.template(NUMBERED).rows("[{name: Ant, count: 3}, {name: Cut, count: 0}, {name: Bee}]")
    assert [said(face) for face in fronts(game)] == ["Ant 1/2", "Bee 2/2"]
    old = shutil.copytree(game.path, tmp_path / "old")
    if is_recorded:
        assert run("printed", game.path).exit_code == 0
        old = "printed"
    game.rows("[{name: Ape}, {name: Ant, count: 3}, {name: Bee}]").build(since=old)
    (sheet,) = page_texts(game.built / "reprint.pdf")
    assert "Ape 1/3" in sheet and "Ant" not in sheet and "Bee" not in sheet


def test_a_qr_code_prints_every_module_inside_a_clear_margin(game):
    link = "https://example.org/règles"
    game.template(f"background: red\ndraw: [qr: {{box: [10, 10, 40, 40], value: '{link}'}}]")
    rows = list(segno.make_qr(link, error="m", encoding="utf-8").matrix_iter(border=4))
    face, step = game.face(), 40 / len(rows)
    middles = [10 + (n + 0.5) * step for n in range(len(rows))]
    assert [[face.at(x, y) for x in middles] for y in middles] == [
        [(0, 0, 0) if is_dark else (255, 255, 255) for is_dark in row] for row in rows
    ]


@pytest.mark.parametrize(
    ("keys", "level", "message"),
    [
        ("value: a, box: [5, 5, 4, 4]", "warning", "too fine to scan"),
        ("value: a, color: ivory", "error", "to be scanned"),
        ("value: " + "x" * 5000, "error", "more than a QR code holds"),
    ],
    ids=["fine", "pale", "long"],
)
def test_a_code_that_would_not_scan_is_reported(game, keys, level, message):
    (problem,) = punchboard.check(game.template(f"draw: [qr: {{{keys}}}]").path)
    assert problem.level == level and message in problem.message


@pytest.mark.parametrize(
    ("lines", "across", "down", "frame"),
    [("rows", True, False, False), ("columns", False, True, False), ("grid", True, True, True)],
)
def test_a_table_has_the_lines_that_it_asks_for(game, lines, across, down, frame):
    face = game.template(f"""
        draw:
          - table: {{box: [10, 10, 40, 20], rows: [[a, b], [c, d]], columns: [20, 20],
                    lines: {lines}, stroke: red, stroke_width: 0.6}}
    """).face()
    found = [face.at(*point) == (255, 0, 0) for point in ((25, 20), (30, 15), (50, 15))]
    assert found == [across, down, frame]
