"""What designers get wrong on their first evening, and what they are told."""

import pytest

from support import GAME, run

BOOK = GAME + "  book: {kind: booklet, text: book.md}\n"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"cards.yaml": '- text: "Deal {{ dammage }}"'},
            "cards.yaml:1:9: note: 'dammage' is no field or value",
        ),
        ({"game.yaml": GAME.replace("Test", "龍")}, "for the sheets' labels, no font has '龍'"),
        ({"templates/card.yaml": r'draw: [text: "a\a"]'}, "remove the invisible character U+0007"),
        ({"templates/card.yaml": "draw: [txet: a]"}, "did you mean 'text'?"),
        (
            {"cards.yaml": "- {name: A, Count: 3}"},
            "warning: 'Count' does not set the number of copies",
        ),
        ({"cards.yaml": "- {name: A, cuont: 3}"}, "did you mean 'count'?"),
        ({"cards.yaml": "- name: A\n  cost: 1\n  name: B"}, "put '- ' before it"),
        ({"cards.yaml": "- name:Fire"}, "put a space after the colon"),
        (
            {"game.yaml": GAME + "\xa0\xa0more: {}"},
            "game.yaml:5:1: error: this line is indented with no-break spaces",
        ),
        (
            {"game.yaml": GAME.replace("template: card", "size: [2.5, 3.5]")},
            "for inches, write [2.5in, 3.5in]",
        ),
        ({"game.yaml": GAME + "  a: {kind: dice, faces: 10}"}, "a die has 4, 6, 8, 12 or 20 faces"),
        ({"game.yaml": GAME + "  p: {kind: part}\n  b: {kind: box, holds: p}"}, "'p' has no size"),
        ({"templates/card.yaml": "draw: [rect: row.ink]"}, 'for its value, write "{{ row.ink }}"'),
        ({"game.yaml": GAME + "rules: [expect: 1 && 2]"}, "write and, or and not as words"),
        ({"templates/card.yaml": ""}, "templates/card.yaml:1:1: warning: this template is empty"),
        ({"game.yaml": BOOK, "book.md": ""}, "book.md:1:1: warning: this is empty"),
        (
            {"templates/card.yaml": "draw: [icon: {box: [5, 100, 9, 9], name: fire}]"},
            "lies outside the piece",
        ),
        (
            {"templates/card.yaml": "draw: [image: Pictures/Elf.SVG]", "picture/elf.svg": ""},
            "did you mean 'picture/elf.svg'?",
        ),
        ({"templates/card.yaml": r'draw: [image: "art\new.png"]'}, "write / between folders"),
    ],
)
def test_a_slip_is_named(game, files, message):
    for name, text in files.items():
        game.write(name, text)
    assert message in run("check", game.path).stderr


def test_notepads_extra_extension_is_noticed(game):
    (game.path / "game.yaml").rename(game.path / "game.yaml.txt")
    assert "rename game.yaml.txt" in run("check", game.path).stderr
