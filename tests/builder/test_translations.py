import json

import pytest
import yaml

import punchboard
from support import page_texts, run


@pytest.fixture
def deck(game):
    game.game("""
        values: {hand: 5, colours: {attack: red}}
        components:
          cards: {template: card, rows: cards.yaml}
          book: {kind: booklet, text: book.md}
        rules:
          - {each: cards, expect: kind == "attack"}
    """)
    game.rows(
        '- {name: Fireball, kind: attack, icon: fire, damage: 6, text: "Deal **{{ damage }}** as an {{ kind }}."}'
    )
    game.write(
        "book.md",
        "# Rules\n\nDeal {{ hand }} cards.\n\n{% for c in cards %}\n- {{ c.name }}\n{% endfor %}\n",
    )
    return game.template("""
        let: {heading: "{{ kind | upper }}"}
        draw:
          - icon: {box: [5, 70, 9, 9], name: "{{ icon }}", color: "{{ colours[kind] }}"}
          - column:
              box: [5, 5, 50, 60]
              draw:
                - text: "{{ name }}"
                - text: "{{ heading }}"
                - text: "{{ text }}"
                - text: "Power {{ damage }}"
                - text: ":{{ icon }}: {{ ':' ~ icon ~ ':' }}"
                - text: "{{ 'Hot' if kind | lower == 'attack' else 'Cold' }}"
                - table: {header: [Level, ":fire:"], rows: [[1, 2]]}
    """)


FRENCH = {
    "Fireball": "Boule de feu",
    "attack": "attaque",
    "Deal **{{ damage }}** as an {{ kind }}.": "En {{ kind }}, infligez **{{ damage }}**.",
    "Power {{ damage }}": "Force {{ damage }}",
    "Hot": "Chaud",
    "Level": "Niveau",
    "# Rules": "# Règles",
    "Deal {{ hand }} cards.": "Distribuez {{ hand }} cartes.",
}


def translated(game, entries=FRENCH):
    lines = (f"- {json.dumps({'source': s, 'translation': t})}" for s, t in entries.items())
    return game.write("translations/fr.yaml", "\n".join(lines))


def test_the_translators_file_has_what_is_printed_and_nothing_else(deck):
    assert run("translate", deck.path, "fr").exit_code == 0
    entries = yaml.safe_load((deck.path / "translations/fr.yaml").read_text("utf-8"))
    assert {entry["source"] for entry in entries} == set(FRENCH)


def test_cards_and_rule_book_are_translated_and_the_game_works_as_before(deck):
    result = translated(deck).build(lang="fr", strict=True)
    assert result.folder.name == "game-fr"
    text = " ".join(page_texts(result.folder / "print.pdf"))
    assert "Boule de feu ATTAQUE En attaque, infligez 6. Force 6 Chaud Niveau" in text
    book = page_texts(result.folder / "booklets/book.pdf")[0]
    assert "Règles Distribuez 5 cartes." in book
    assert "Boule de feu" in book
    assert (result.folder / "svg/cards/fireball.svg").exists()


def test_a_balance_change_reaches_the_translation(deck):
    game = translated(deck).load(set={"cards.fireball.damage": 9})
    result = punchboard.build(game, deck.output, lang="fr", strict=True)
    assert "infligez 9" in " ".join(page_texts(result.folder / "print.pdf"))


def test_check_lists_what_is_missing_or_out_of_date_and_translate_only_adds(deck):
    translated(deck, {**FRENCH, "Hot": "", "Power {{ damage }}": "Force 6"})
    deck.write("book.md", (deck.path / "book.md").read_text().replace("cards.\n", "cards each.\n"))
    warnings = run("check", deck.path, "--lang", "fr").stderr
    assert (
        "book.md:3:1: warning: 'Deal {{ hand }} cards each.' has changed since it was translated"
        in warnings
    )
    assert "warning: 'Hot' has no fr translation" in warnings
    assert "translations/fr.yaml:4:51: warning: this leaves out {{ damage }}" in warnings
    plain = run("check", deck.path, "--strict")
    assert plain.exit_code == 0
    assert "1 text missing and 1 out of date" in plain.stderr

    path = deck.path / "translations/fr.yaml"
    before = path.read_text("utf-8")
    assert "1 text added" in run("translate", deck.path, "fr").stdout
    assert path.read_text("utf-8").startswith(before)
    assert 'Translated then as: "Distribuez {{ hand }} cartes."' in path.read_text("utf-8")


def test_a_translation_that_is_broken_or_too_long_is_located(deck):
    translated(deck, {**FRENCH, "Power {{ damage }}": "Force {{ dommage }}"})
    errors = [str(p) for p in punchboard.check(deck.path, lang="fr") if p.level == "error"]
    assert errors[0].startswith("translations/fr.yaml:4:51: error: nothing is called 'dommage'")
    translated(deck, {**FRENCH, "Fireball": "mot " * 300})
    assert any("does not fit" in p.message for p in punchboard.check(deck.path, lang="fr"))


@pytest.mark.parametrize(
    "arguments", [("build", "--lang", "de"), ("build", "--lang", "../x"), ("translate", "../x")]
)
def test_an_unknown_language_is_wrong_usage(deck, arguments):
    assert run(arguments[0], deck.path, *arguments[1:]).exit_code == 2
