"""The Hand view: real copies are dealt fairly, none is lost, and the hand follows edits."""

from collections import Counter

import pytest

# A seeded generator, so that every run deals the same cards.
SEEDED = "() => { let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; }"


@pytest.fixture
def table(deck, visit, expect):
    page = visit(deck.path)
    page.evaluate(SEEDED)
    page.get_by_role("tab", name="Hand").click()
    expect(page.locator("#held button")).to_have_count(4)
    return page


def held(page):
    return page.locator("#held .caption").all_text_contents()


def sizes(page):
    """Of the deck, the hand and the discards."""
    deck, discards = map(int, page.locator("#piles b").all_text_contents())
    return deck, len(held(page)), discards


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def test_the_keyboard_deals_swaps_discards_and_draws(table, expect):
    assert Counter(held(table)) == {"Fireball": 1, "Frost": 1, "Épée": 2}
    table.wait_for_function("() => document.querySelector('#held img').naturalWidth")
    press(table, "ArrowRight Space m")
    expect(table.locator("#last-move")).to_contain_text("The deck is empty")

    press(table, "- - -")  # The usual five become two.
    assert sizes(table) == (2, 2, 0)
    first = Counter(held(table))
    table.locator("#held button").first.focus()
    press(table, "Space ArrowRight Space")
    expect(table.locator("#mulligan")).to_have_text("Mulligan 2")
    press(table, "m")
    assert first + Counter(held(table)) == {"Fireball": 1, "Frost": 1, "Épée": 2}

    press(table, "x")
    assert sizes(table) == (2, 1, 1)
    press(table, "m")
    assert sizes(table) == (1, 2, 1)
    expect(table.locator("#last-move")).to_have_text("Mulligan 2: a new hand of 2.")
    press(table, "t t")
    expect(table.locator("#last-move")).to_contain_text("Shuffled the discards, and drew")
    press(table, "t")
    assert sizes(table) == (0, 4, 0)
    press(table, "n ArrowRight")
    name = table.locator("#held :focus").text_content()
    press(table, "o")
    expect(table.locator("#piece-name")).to_have_text(name)
    expect(table.locator("#stage")).to_be_visible()


def test_the_hand_follows_edits_without_being_dealt_again(table, deck, edit, expect):
    before, rows = held(table), deck.path / "cards.yaml"
    picture = table.locator("#held button", has_text="Frost").locator("img")
    old = picture.get_attribute("src")
    edit(rows, "colour: blue", "colour: teal")
    expect(picture).not_to_have_attribute("src", old)
    edit(rows, "Frost", "<b>Hail</b>")
    renamed = [name.replace("Frost", "<b>Hail</b>") for name in before]
    expect(table.locator("#held .caption")).to_have_text(renamed)
    edit(rows, "count: 2", "count: 5")
    expect(table.locator("#deck-pile b")).to_have_text("3")
    edit(rows, "count: 5", "count: 1")
    expect(table.locator("#held button")).to_have_count(3)
    assert sizes(table) == (0, 3, 0)


def test_every_order_is_as_likely_as_any_other(table):
    orders = table.evaluate("""async () => {
        const piles = new (await import("./page/piles.js")).Piles();
        piles.follow([["a", 1], ["b", 1], ["c", 1]]);
        const start = [...piles.deck];
        return Array.from({ length: 6000 }, () => {
            Object.assign(piles, { deck: [...start], hand: [] });
            piles.deal(3);
            return piles.hand.map(({ key }) => key).join("");
        });
    }""")
    counts = Counter(orders)
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())


def test_the_game_gives_the_decks_and_the_size_of_a_hand(game, visit, expect):
    game.game("""
        values: {hand: 3}
        components:
          coins: {kind: token, template: card, rows: [{name: Coin, count: 9}]}
          pawns: {kind: part, rows: [{name: Pawn, count: 4}]}
          spells: {template: card, rows: [{name: Zap, count: 8}]}
    """)
    game.template("background: white")
    page = visit(game.path)
    page.keyboard.press("7")
    expect(page.locator("#held .caption")).to_have_text(["Zap"] * 3)
    expect(page.locator("#deck-choice option")).to_have_text(["Spells", "Coins"])
    page.locator("#deck-choice").select_option("coins")
    page.locator("#hand-size").fill("7")
    page.locator("#hand-size").press("Enter")
    assert held(page) == ["Coin"] * 7
    page.locator("#held button").nth(2).click()
    page.get_by_role("button", name="Discard 1").click()
    assert sizes(page) == (2, 6, 1)
