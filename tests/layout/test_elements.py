import pytest

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def drawing(game, *elements, above=""):
    return game.template(above + "\ndraw:\n" + "".join(f"  - {element}\n" for element in elements))


@pytest.mark.parametrize(
    ("element", "bounds"),
    [
        ("rect: {box: [10, 20, 30, 5], fill: red}", (10, 20, 40, 25)),
        ("rect: {box: [0.5in, 50%, 100% - 20, 72pt], fill: red}", (12.7, 44.45, 56.2, 69.85)),
        ("rect: {box: [10, 20, 30, 10], fill: red, rotate: 90}", (20, 10, 30, 40)),
        ("rect: {box: [10, 20, 30, 10], fill: red, rotate: 90, pivot: [0, 0]}", (0, 20, 10, 50)),
        ("rect: {box: [10, 20, 30, 10], fill: red, scale: 0.5}", (17.5, 22.5, 32.5, 27.5)),
        ("rect: {box: [10, 20, 30, 10], stroke: red, stroke_width: 2}", (9, 19, 41, 31)),
        ("rect: {box: [0, 0, 100%, 10], fill: red, bleed: yes}", (-3.175, -3.175, 66.675, 10)),
        (
            "group: {box: [0, 70, 20, 18.9], draw: [rect: {fill: red, bleed: yes}]}",
            (-3.175, 70, 20, 92.075),
        ),
        ("circle: {box: [10, 20, 30, 10], fill: red}", (20, 20, 30, 30)),
        ("ellipse: {box: [10, 20, 30, 10], fill: red}", (10, 20, 40, 30)),
        ("line: {points: [[5, 9], [50, 9]], stroke: red, stroke_width: 2}", (5, 8, 50, 10)),
        ("sector: {box: [10, 10, 20, 20], from: 90, to: 180, fill: red}", (20, 20, 30, 30)),
        (
            "path: {box: [10, 10, 20, 40], view: [2, 2], d: M0 0 h1 v1 h-1 z, fill: red}",
            (10, 10, 20, 30),
        ),
        (
            "path: {box: [10, 10, 20, 40], d: M0 0 h5 v5 h-5 z, fill: red, flip: x}",
            (25, 10, 30, 15),
        ),
        (
            "polygon: {box: [10, 10, 20, 20], points: [[0, 0], [50%, 0], [50%, 9], [0, 9]], fill: red}",
            (10, 10, 20, 19),
        ),
        ("icon: {box: [10, 10, 24, 40], name: square, color: red}", (13, 21, 31, 39)),
        (
            "group: {box: [10, 10, 20, 20], draw: [rect: {box: [50%, 5, 5, 5], fill: red}]}",
            (20, 15, 25, 20),
        ),
        (
            "group: {box: [10, 10, 20, 40], view: 100, draw: [rect: {box: [0, 0, 50, 50], fill: red}]}",
            (10, 20, 20, 30),
        ),
        (
            "group: {box: [10, 10, 20, 20], clip: yes, draw: [rect: {box: [-9, 5, 99, 5], fill: red}]}",
            (10, 15, 30, 20),
        ),
        (
            'rect: {repeat: 3, box: ["{{ 5 + item * 10 }}", 5, 4, "{{ loop.index }}"], fill: red}',
            (5, 5, 29, 8),
        ),
        (
            'rect: {repeat: [7, 30], as: x, when: x > 9, box: ["{{ x }}", 5, 4, 4], fill: red}',
            (30, 5, 34, 9),
        ),
        (
            'rect: {let: {w: "{{ piece.width / 2 }}"}, box: [0, 5, "{{ w }}", 4], fill: red}',
            (0, 5, 31.75, 9),
        ),
    ],
)
def test_an_element_lands_where_it_says(game, element, bounds):
    assert drawing(game, element).face().bounds(RED, 100) == pytest.approx(bounds, abs=0.15)


def test_elements_are_painted_in_order_and_a_shape_has_no_stroke_by_default(game):
    face = drawing(
        game, "rect: {box: [5, 5, 20, 20], fill: red}", "rect: {box: [15, 5, 20, 20], fill: blue}"
    ).face()
    assert (face.at(10, 10), face.at(20, 10)) == (RED, BLUE)
    assert face.bounds((0, 0, 0), 100) is None


def test_corners_clips_and_holes(game):
    face = drawing(
        game,
        "rect: {box: [0, 0, 20, 20], fill: red, radius: [8, 0, 0, 0]}",
        "rect: {box: [30, 0, 20, 20], fill: red, clip: circle}",
        "path: {d: M0 30 h30 v30 h-30 z M10 40 h10 v10 h-10 z, fill: red, even_odd: yes}",
    ).face()
    assert [face.at(*at) for at in ((1, 1), (31, 1), (15, 45))] == [WHITE] * 3
    assert [face.at(*at) for at in ((19, 1), (40, 10), (5, 45))] == [RED] * 3


def test_gradients_and_transparency(game):
    face = drawing(
        game,
        "rect: {box: [0, 0, 60, 10], fill: {linear: [red, blue], angle: 90}}",
        "rect: {box: [0, 20, 40, 40], fill: {radial: [blue, transparent]}}",
        "group: {opacity: 0.5, draw: [rect: {box: [0, 70, 20, 9], fill: red}, rect: {box: [0, 70, 20, 9], fill: blue}]}",
    ).face()
    assert face.at(15, 5) == pytest.approx((191, 0, 64), abs=3)
    assert face.at(30, 40) == pytest.approx((128, 128, 255), abs=4)
    assert face.at(1, 21) == pytest.approx(WHITE, abs=1)
    assert face.at(10, 75) == pytest.approx((128, 128, 255), abs=2)


def test_a_column_sizes_to_its_content_and_shares_what_is_left(game):
    column = """column:
        box: [10, 10, 40, 60]
        gap: 2
        padding: 1
        draw:
          - text: {value: "{{ text }}", size: 10mm, line_height: 1}
          - rect: {fill: red}
          - rect: {fill: blue, height: 5}"""
    drawing(game, column).rows([{"id": f"n{n}", "text": "\n".join("a" * n)} for n in (0, 1, 3)])
    for n, top in ((0, 11), (1, 23), (3, 43)):
        face = game.face(f"cards/n{n}")
        assert face.bounds(RED) == pytest.approx((11, top, 49, 62), abs=0.15)
        assert face.bounds(BLUE) == pytest.approx((11, 64, 49, 69), abs=0.15)


@pytest.mark.parametrize(
    ("justify", "left", "right"),
    [("start", 0, 22), ("center", 19, 41), ("end", 38, 60), ("between", 0, 60)],
)
def test_a_row_spreads_its_elements(game, justify, left, right):
    row = f"row: {{box: [0, 5, 60, 10], gap: 2, justify: {justify}, draw: [circle: {{repeat: 2, fill: red}}]}}"
    assert drawing(game, row).face().bounds(RED, 100) == pytest.approx(
        (left, 5, right, 15), abs=0.15
    )


def test_an_auto_box_hugs_its_text(game):
    face = drawing(
        game, "row: {box: [5, 5, auto, auto], fill: red, padding: 2, draw: [text: HHHH]}"
    ).face()
    text, ground = face.bounds((0, 0, 0), 60), face.bounds(RED)
    assert ground[2] - text[2] == pytest.approx(2.3, abs=0.3)
    assert ground[3] - ground[1] == pytest.approx(4 + 9 * 1.1 * 25.4 / 72, abs=0.15)


def test_what_does_not_fit_a_row_or_a_table_is_an_error(game):
    row = "row: {box: [5, 5, 20, 10], draw: [rect: {repeat: 3, width: 10}]}"
    assert "needs 30.0 mm, and the box gives it 20.0 mm" in drawing(game, row).error()
    table = 'table: {box: [5, 5, 40, 10], each: 8, cells: [a, "{{ item }}"]}'
    assert "the table does not fit" in drawing(game, table).error()


def test_a_tables_columns_are_aligned(game):
    table = 'table: {box: [10, 10, 40, 30], rows: [[a, ":square:"], [b, "wider :square:"]], align: [left, right], icon_color: red, padding: 0}'
    left, top, right, bottom = drawing(game, table).face().bounds(RED)
    assert (left, right) == pytest.approx((47.1, 49.6), abs=0.3)
    assert bottom - top == pytest.approx(15 + 2.5, abs=0.3)


def test_parts_styles_and_includes(game):
    game.template(
        """
        let: {ink: blue}
        styles: {base: {fill: "{{ ink }}", size: 20}, small: {style: base, radius: 0}}
        parts:
          bar:
            with: {long: 10}
            draw: [rect: {style: small, box: [0, 0, "{{ long }}", "{{ parent.height }}"]}]
        draw: [rect: {fill: "#00ff00"}]
    """,
        "theme",
    )
    uses = (
        "use: {part: bar, box: [5, 5, 50, 3]}",
        "use: {part: bar, box: [5, 20, 50, 6], with: {long: 30}}",
    )
    face = drawing(game, *uses, above="include: theme\nlet: {ink: red}").face()
    assert face.bounds(RED) == pytest.approx((5, 5, 35, 26), abs=0.15)
    assert face.at(20, 6) == (0, 255, 0)


def test_shared_work_never_leaks_from_one_card_to_another(game):
    from support import page_texts

    game.rows("- {n: 1, p: a}\n- {n: 1.0, p: a}\n- {n: +1, p: a}\n- {n: yes, p: a}\n- {n: 1, p: b}")
    game.template("""
        let: {m: "{{ n }}"}
        parts: {a: [use: inner], b: [text: other], inner: [text: "[{{ m }}]"]}
        draw: [group: {box: [9, 9, 40, 9], draw: [use: "{{ p }}"]}]
    """)
    assert page_texts(game.pdf())[0].startswith("[1] [1.0] [+1] [yes] other")


@pytest.mark.parametrize(
    ("template", "message"),
    [
        (
            "draw:\n  - rekt: {}",
            "templates/card.yaml:2:5: error: there is no element 'rekt'; did you mean 'rect'?",
        ),
        (
            "draw:\n  - rect: {fil: red}",
            "card.yaml:2:12: error: 'rect' has no key 'fil'; did you mean 'fill'?",
        ),
        (
            "draw:\n  - rect: {fill: redd}",
            "card.yaml:2:18: error: fill: 'redd' is not a colour; did you mean 'red'?",
        ),
        (
            "draw:\n  - rect: {box: [1, 2, 3]}",
            "card.yaml:2:17: error: box: a box is [x, y, width, height]",
        ),
        (
            "draw:\n  - rect:\n    fill: red",
            "card.yaml:3:5: error: 'fill' stands level with 'rect'; indent it",
        ),
        ("draw:\n  - text: {size: 9}", "card.yaml:2:5: error: 'text' needs 'value'"),
        (
            'draw:\n  - text: "{{ nmae }}"',
            "card.yaml:2:11: error: nothing is called 'nmae'; did you mean 'name'?",
        ),
        ('draw:\n  - text: "{{ 1 + }}"', "card.yaml:2:11: error: cannot read the expression"),
        ('background: "{{ name }}"', "cards.yaml:1:9: error: 'One': 'One' is not a colour"),
        (
            'let: {c: "{{ name }}"}\ndraw: [icon: "{{ c }}x"]',
            "cards.yaml:1:9: error: 'One': there is no icon 'Onex'",
        ),
        ("draw: [text: {value: a, style: big}]", "there is no style 'big'"),
        (
            "styles: {a: {style: a}}\ndraw: [text: {value: a, style: a}]",
            "the style 'a' builds on itself",
        ),
        (
            "parts: {a: [use: b], b: [use: a]}\ndraw: [use: a]",
            "the part 'a' uses itself: a -> b -> a",
        ),
        ("parts: {a: [use: \"{{ 'a' }}\"]}\ndraw: [use: a]", "the limit of 64 levels of nesting"),
        (
            "parts: {a: [rect: {}]}\ndraw: [use: {part: a, with: {x: 1}}]",
            "the part 'a' takes no 'x'",
        ),
        ("include: card", "a template includes itself: card -> card"),
        ("include: ../../elsewhere", "is outside the game's folder"),
        (
            "draw: [group: {repeat: 1000, draw: [rect: {repeat: 1000}]}]",
            "the limit of 100,000 elements",
        ),
        ("draw: [halftone: {spacing: 0.01}]", "the limit of 100,000 elements"),
        ("draw: [fingerprint: {ridges: 60, repeat: 14}]", "the limit of 100,000 elements"),
        ("draw: [path: {d: M0 0 L}]", "is not SVG path data"),
        ("draw: [piece: {of: cards}]", "would have to show a picture of itself"),
    ],
)
def test_a_fault_in_a_template_is_located_and_says_what_to_do(game, template, message):
    assert message in game.template(template).error()


def test_every_fault_is_found_in_one_run_and_each_once(game):
    game.rows([{"name": "A", "c": "nope"}, {"name": "B", "c": "red"}, {"name": "C", "c": "nix"}])
    drawing(game, "rekt: {}", 'rect: {fill: "{{ c }}"}', 'text: "{{ missing }}"')
    assert sorted(error.split(": error")[0] for error in game.errors()) == [
        "cards.yaml:1:22", "cards.yaml:3:22", "templates/card.yaml:2:5", "templates/card.yaml:4:11",
    ]  # fmt: skip


def test_a_missing_template_suggests_the_nearest(game):
    game.game("components:\n  cards: {template: crad}")
    assert (
        "game.yaml:4:21: error: there is no template 'crad'; did you mean 'card'?" in game.error()
    )
