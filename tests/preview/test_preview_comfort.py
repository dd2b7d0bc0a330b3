"""The page beside a text editor: small windows, reloads, the focus, and what is followed."""

import re

from support import run


def box_of(page, selector):
    return page.locator(selector).first.bounding_box()


def test_in_a_small_window_the_card_is_large_and_no_error_covers_it(deck, visit, edit, expect):
    page = visit(deck.path)
    page.set_viewport_size({"width": 800, "height": 680})
    edit(deck.path / "cards.yaml", "colour: red", "colour: reed")
    expect(page.locator("#errors")).to_contain_text("reed")
    card, tile, error = (box_of(page, s) for s in ("#stage .face", ".tile .face", "#errors"))
    assert card["height"] > 2 * tile["height"]
    assert card["y"] + card["height"] <= error["y"] < 680 - 60


def test_changes_give_no_old_answer_while_a_piece_cannot_be_drawn(deck, visit, edit, expect):
    run("printed", deck.path)
    edit(deck.path / "cards.yaml", "cost: 2", "cost: 5")
    page = visit(deck.path)
    page.get_by_role("tab", name="Changes").click()
    expect(page.locator("#changes")).to_contain_text(
        f"punchboard build {deck.path} --since printed"
    )
    page.locator("#changes .link").focus()
    edit(deck.path / "cards.yaml", "cost: 5", "cost: 6")
    expect(page.locator("#changes ins").last).to_have_text("6")
    expect(page.locator("#changes .link")).to_be_focused()
    edit(deck.path / "cards.yaml", "colour: red", "colour: reed")
    expect(page.locator("#changes")).to_contain_text("Not compared yet")
    expect(page.locator("#change-tally")).to_be_empty()
    edit(deck.path / "cards.yaml", "colour: reed", "colour: red")
    expect(page.locator("#changes")).to_contain_text("Frost")


def test_a_sheet_zooms_and_a_reload_keeps_the_view(deck, visit, expect):
    page = visit(deck.path)
    page.keyboard.press("2")
    expect(page).to_have_url(re.compile("view=sheets"))
    page.reload()
    page.locator(".sheet").first.click()
    fitted = box_of(page, "#sheet img")["width"]
    page.keyboard.press("+")
    page.keyboard.press("+")
    assert round(box_of(page, "#sheet img")["width"] / fitted, 1) == 2.5
    page.keyboard.press("0")
    assert box_of(page, "#sheet img")["width"] == fitted


def test_search_finds_fields_as_people_type_them_and_what_is_printed(deck, visit, edit, expect):
    edit(deck.path / "templates/card.yaml", "{{ cost }}", "${{ cost * 100 }}")
    page = visit(deck.path)
    for query in ("cost: 2", "$200"):
        page.fill("#search", query)
        expect(page.locator(".tile:not([hidden]) .caption span")).to_have_text(["Frost"])
    page.focus("#vision")
    page.keyboard.press("g")
    expect(page.locator("#guides")).to_have_attribute("aria-pressed", "true")


def test_an_edit_to_a_rule_book_is_followed_to_its_page(deck, visit, edit, expect):
    deck.game(
        "components: {cards: {template: card, rows: cards.yaml}, book: {kind: booklet, text: b.md}}"
    )
    page = visit(deck.write("b.md", "One\n\n---\n\nTwo\n\n---\n\nThree\n").path)
    edit(deck.path / "b.md", "Three", "Third")
    expect(page.locator("#piece-name")).to_have_text("Book")
    expect(page.locator("#parts [aria-pressed=true]")).to_have_text("3")


def test_saves_are_followed_again_when_a_folder_that_was_away_is_back(deck, visit, edit, expect):
    page = visit(deck.path)
    away = deck.path.rename(deck.path.with_name("away"))
    expect(page.locator("#status")).to_have_attribute("data-mood", "error")
    expect(page.locator("#download")).to_have_attribute("aria-disabled", "true")
    away.rename(deck.path)
    expect(page.locator("#status")).to_have_text("Live")
    edit(deck.path / "cards.yaml", "Frost", "Rime")
    expect(page.locator("#piece-name")).to_have_text("Rime")
