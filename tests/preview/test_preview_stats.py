"""The Stats view: its counts, its links to the cards, and when it is worked out."""

import json
from random import Random
from urllib.request import urlopen

import toys

MARKUP = "<img src=x onerror=alert(1)>"


def open_stats(page):
    page.get_by_role("tab", name="Stats").click()
    page.wait_for_selector("#panels .panel")


def bars(page, name):
    found = page.locator(f"#panels button[aria-label^='{name}: ']")
    return found.evaluate_all("bars => bars.map(bar => bar.ariaLabel)")


def test_bars_count_copies_follow_edits_and_lead_to_their_cards(deck, visit, edit, expect):
    page = visit(deck.path)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    edit(deck.path / "cards.yaml", "cost: 4", "cost: 5")
    expect(page.locator("#details")).to_contain_text("5")
    expect(page.locator("#status")).to_have_text("Live")
    assert not [address for address in asked if "/stats" in address or "/decks" in address]

    open_stats(page)
    assert bars(page, "cost") == [
        "cost: 2, 1 card", "cost: 3, 2 cards", "cost: 4, 0 cards", "cost: 5, 1 card",
    ]  # fmt: skip
    expect(page.locator(".spread").first).to_contain_text("mean 3.25")
    page.get_by_label("cost: 3,").press("Enter")
    expect(page.locator("#members .caption")).to_have_text(["Épée×2"])
    edit(deck.path / "cards.yaml", "cost: 2", "cost: 3")
    expect(page.locator("#members .caption")).to_have_text(["Frost", "Épée×2"])
    expect(page.locator("#members")).to_contain_text("3 cards, 75% of all")
    expect(page.locator("#panels")).to_contain_text("that takes 12 cards")
    page.get_by_title("Open Épée").click()
    expect(page.locator("#piece-name")).to_have_text("Épée")
    expect(page.locator("#stage")).to_be_visible()


def test_a_stray_is_named_as_text_until_its_price_is_mended(game, visit, edit, expect):
    rows = toys.deck(Random(1), 24, "none")
    rows.append({**rows[0], "name": MARKUP, "attack": 8, "health": 8, "text": "", "cost": 1})
    game.game("components: {cards: {template: card, rows: cards.json}}")
    game.template("background: white")
    game.write("cards.json", json.dumps(rows))
    page = visit(game.path)
    open_stats(page)
    expect(page.locator(".strays li")).to_contain_text([f"{MARKUP} costs 1, expected 7"])
    expect(page.locator(".strays .tag")).to_have_text("looks too cheap")
    expect(page.locator(".caveats")).to_contain_text("among 24 cards")
    expect(page.locator(".named")).to_contain_text("<img src=x")
    assert page.locator("#panels img").count() == 0
    page.locator(".dot.stray").click()
    expect(page.locator("#members .caption")).to_have_text([MARKUP])

    edit(game.path / "cards.json", '"cost": 1, "attack": 8', '"cost": 7, "attack": 8')
    expect(page.locator(".prices")).to_contain_text("No card is further from its price")
    expect(page.locator(".dot.chosen:not(.stray)")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator("#members .caption")).to_have_count(25)


def test_any_table_and_any_column_of_numbers_can_be_charted(game, visit, expect):
    game.game("""
        components: {cards: {template: card, rows: [{name: A}, {name: B}]}}
        tables: {shops: {rows: shops.json}}
    """)
    game.template("background: white")
    shops = [{"name": f"Shop {n}", "rent": 7 * n, "open": n < 4} for n in range(20)]
    game.write("shops.json", json.dumps(shops))
    page = visit(game.path)
    page.keyboard.press("6")
    expect(page.locator("#panels")).to_contain_text("Nothing to chart")
    page.locator("#stats-bar select").select_option("shops")
    page.get_by_label("Cost column").select_option("rent")
    expect(page.locator("#panels")).to_contain_text("Cost curve")
    found = bars(page, "rent")
    assert (found[0], found[-1]) == ("rent: 0 to 9, 2 rows", "rent: 130 to 139, 1 row")
    assert sum(int(label.split()[-2]) for label in found) == 20
    page.get_by_label("ticked column: open").click()
    expect(page.locator("#members .caption")).to_have_text([f"Shop {n}" for n in range(4)])


def test_what_is_gone_or_broken_gets_a_plain_answer(deck, serve):
    def answer(address):
        with urlopen(address) as response:
            return json.load(response)

    stats = answer(f"{serve(deck.path)}stats?of=gone&cost=gone")
    assert (stats["id"], stats["cost_model"]["column"]) == ("cards", "cost")
    deck.game("components: [")
    address = serve(deck.path)
    assert [answer(address + name) for name in ("stats", "decks")] == [None, None]
