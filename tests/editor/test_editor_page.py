"""The editor in a real browser, worked by the mouse and the keyboard, and judged by the files."""

import time
from pathlib import Path

import punchboard
from editing import CARD, files_in, halves


def at(page, x, y):
    """Where a point of a poker card is on the screen."""
    board = page.locator(".board").bounding_box()
    return board["x"] + x * board["width"] / 63.5, board["y"] + y * board["width"] / 63.5


def drag(page, start, end, *, drop=True):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    if drop:
        page.mouse.up()


def drag_handle(page, name, right, down):
    box = page.evaluate(
        """name => document.querySelector(`[data-handle="${name}"]`).getBoundingClientRect().toJSON()""",
        name,
    )
    x, y, unit = (
        box["x"] + box["width"] / 2,
        box["y"] + box["height"] / 2,
        at(page, 1, 0)[0] - at(page, 0, 0)[0],
    )
    drag(page, (x, y), (x + right * unit, y + down * unit))


def drop_file(page, path, point):
    """As the desktop does it, through the browser's own input."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send(
            "Input.dispatchDragEvent", {"type": kind, "x": point[0], "y": point[1], "data": data}
        )


def saved(page, path, words, *, is_gone=False):
    """Waits until the file says so, and the page has caught up with it."""
    deadline = time.monotonic() + 60
    while not path.exists() or (words in path.read_text("utf-8")) == is_gone:
        assert time.monotonic() < deadline, (
            page.locator("#toast").text_content(),
            path.read_text("utf-8"),
        )
        page.wait_for_timeout(30)
    page.evaluate("import('./editor/api.js').then(({ inTurn }) => inTurn(() => {}))")
    page.wait_for_selector(".board:not(.moving)", state="attached")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def type_into(page, label, words):
    page.get_by_role("textbox", name=label, exact=True).fill(words)
    page.keyboard.press("Enter")


def test_from_a_dropped_csv_to_the_pdf_that_build_writes(tmp_path, visit, expect):
    long = "Then do all of that again. " * 120
    (tmp_path / "spells.csv").write_text(
        f"Name,Qty,School,Text\nFireball,2,Fire,Burn.\nEcho,1,Air,{long}\n"
    )
    (tmp_path / "flame.png").write_bytes(halves(size=(2400, 1200)))
    folder, page = tmp_path / "mine", visit(tmp_path / "mine")
    drop_file(page, tmp_path / "spells.csv", (600, 200))
    expect(page.get_by_label("Qty")).to_have_value("count")
    with page.expect_response("**/start/plan"):
        page.get_by_label("School").select_option("type")
    expect(page.locator("select[aria-label=School] [selected]")).to_have_text("type")
    page.get_by_label("The game's name").fill("Spells")
    press(page, "Make the game")
    page.wait_for_selector("#status[data-mood=live]")
    page.wait_for_selector("#canvas img[src]")
    fresh = files_in(folder)

    press(page, "Choose Fire")
    press(page, "#4a2472")
    saved(page, folder / CARD, 'Fire: "#4a2472"')
    page.mouse.click(*at(page, 15, 9))
    press(page, "Choose font")
    press(page, "Cinzel")
    saved(page, folder / "templates/card-parts.yaml", "          font: Cinzel\n")

    drop_file(page, tmp_path / "flame.png", at(page, 30, 30))
    saved(page, folder / "spells.csv", "Burn.,art/flame.png")
    drag(page, at(page, 20, 25), at(page, 60, 25))
    saved(page, folder / "spells.csv", "art/flame.png,0% 50%")
    page.keyboard.press("Escape")

    press(page, "Longest")
    page.locator("#flaws button:enabled", has_text="does not fit").first.click()
    type_into(page, "Text", "Do it again.")
    saved(page, folder / "spells.csv", "Air,Do it again.")
    expect(page.locator("#flaws")).not_to_contain_text("does not fit")

    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()
    built = punchboard.build(folder, tmp_path / "output", to="pdf")
    assert Path(download.value.path()).read_bytes() == (built.folder / "print.pdf").read_bytes()
    for name in (CARD, "templates/card-parts.yaml"):
        old, new = (
            set(data.decode().splitlines()) for data in (fresh[name], files_in(folder)[name])
        )
        assert len(old - new) <= 2 and len(new - old) <= 2


def test_each_gesture_on_the_canvas(deck, visit, expect):
    page, card = visit(deck.path), deck.path / CARD
    asked = []
    page.on("request", lambda request: request.method == "POST" and asked.append(request.url))
    drag(page, at(page, 52, 10), at(page, 52.2, 32), drop=False)
    expect(page.locator(".measure")).to_have_text(
        "4, 26 mm"
    )  # Its middle has snapped to the card's.
    assert not asked
    page.mouse.up()
    saved(page, card, "[4, 26, 100% - 8, 12], fill: gold}   # the banner")
    drag_handle(page, "1 0", -22, 0)
    saved(page, card, "[4, 26, 100% - 30, 12]")
    drag_handle(page, "turn", 30, 8)
    saved(page, card, "fill: gold, rotate: 90}")
    page.keyboard.press("Control+z")
    saved(page, card, "rotate", is_gone=True)
    page.keyboard.press("ArrowRight"), page.keyboard.press("Shift+ArrowDown")
    saved(page, card, "[4.5, 31, 100% - 30, 12]")

    drag(page, at(page, 13, 25), at(page, 40, 20.3))
    saved(
        page, card, '["{{ 4 + cost }}", 15, 10, 10]'
    )  # up against the title, and no further across
    expect(page.locator(".box .computed input")).to_have_value("{{ 4 + cost }}")
    drag(page, at(page, 15, 47), at(page, 48, 47))
    saved(page, card, "- rect: {fill: blue}\n        - rect: {fill: lime}")

    drag(page, at(page, 62, 2), at(page, 1, 44))  # a lasso round the title, the coin and the banner
    expect(page.locator("#inspector h2")).to_have_text("3 elements")
    press(page, "Distribute down")
    saved(page, card, '}}", 18,')
    page.keyboard.down("Shift"), page.mouse.click(*at(page, 13, 23)), page.keyboard.up("Shift")
    press(page, "Align left")
    saved(page, card, "box: [4.5, 5, 1.5in, 10]")
    page.keyboard.press("Control+g")
    saved(page, card, "  - group:\n      draw:\n        - rect:")

    page.mouse.click(*at(page, 30, 70))
    page.keyboard.press("Control+c")
    saved(page, card, "draw")
    page.keyboard.press("Control+v")
    saved(page, card, "  - text: {box: [10% + 2, 62, 80%, 20]")
    page.keyboard.press("Delete")
    saved(page, card, "10% + 2", is_gone=True)


def test_layers_properties_and_adding(deck, visit, expect):
    page, card = visit(deck.path), deck.path / CARD
    layer = lambda name: page.get_by_role("treeitem", name=name, exact=True)  # noqa: E731
    layer("circle").drag_to(layer("rect"), target_position={"x": 60, "y": 2})
    saved(page, card, "draw:\n  - circle:")
    press(page, "Hide")
    saved(page, card, "circle: {when: false, box")
    layer("rect").click()
    layer("rect").get_by_role("button", name="Lock").click()
    page.mouse.click(*at(page, 55, 10))
    expect(page.locator("#inspector h2")).to_have_text("Fireball")

    layer("name").click()
    press(page, "Choose a condition")
    press(page, "Cost is filled in")
    saved(page, card, "  - text:\n      when: cost is not empty\n      box:")
    press(page, "Edit “label”")
    type_into(page, "size", "14")
    expect(page.locator(".question")).to_contain_text("2 places on each")
    assert "size: 12" in card.read_text()
    press(page, "Change them all")
    saved(page, card, "label: {size: 14, color: navy}")

    press(page, "Add icon")
    page.get_by_label("Search the icons").fill("crown")
    press(page, "crown-outline")
    saved(page, card, "  - icon:\n      box: [27, 39.5, 10, 10]\n      name: crown-outline\n")
    press(page, "Back")
    expect(page.locator("#layers > *")).to_have_count(0)
    press(page, "Add text")
    page.locator(".menu").get_by_role("button", name="Cost").click()
    saved(page, deck.path / "templates/back.yaml", 'value: "{{ cost }}"')

    page.get_by_role("tab", name="Game").click()
    press(page, "Add a keyword…")
    page.keyboard.type("Burn"), page.keyboard.press("Tab"), page.keyboard.type("It hurts.\n")
    saved(page, deck.path / "game.yaml", "keywords:\n  Burn:\n    reminder: It hurts.\n")
    page.get_by_label("paper").select_option("letter")
    saved(page, deck.path / "game.yaml", "print:\n  paper: letter\n")


def test_the_grid(deck, visit, expect):
    deck.game(
        "components: {cards: {template: card, rows: cards.csv, derive: {double: cost * 2}, fields: {cost: {max: 8}}}}"
    )
    page, table = visit(deck.path), deck.path / "cards.csv"
    page.get_by_role("tab", name="Data").click()
    page.get_by_role("columnheader", name="Cost").click()
    expect(page.get_by_role("gridcell").first).to_have_text("Jab")
    page.get_by_role("gridcell", name="1", exact=True).click()
    page.keyboard.type("9"), page.keyboard.press("Tab")
    saved(page, table, "Jab,9,Hit.")
    expect(page.locator("#grid .error")).to_have_text("9")
    expect(page.locator("#grid .body .derived").last).to_have_text("18")

    page.get_by_role("gridcell", name="Jab").click()
    page.context.grant_permissions(["clipboard-write"])
    page.evaluate(
        "text => navigator.clipboard.writeText(text)",
        'Jab\t3\t"Two\nlines"\r\n<img src=x>\t5\t<b>\r\n',
    )
    page.keyboard.press("Control+v")
    saved(page, table, 'Jab,3,"Two\nlines"\n<img src=x>,5,<b>\n')
    expect(page.get_by_role("gridcell", name="<img src=x>")).to_be_visible()
    page.get_by_label("Filter").fill("chill")
    expect(page.get_by_role("row")).to_have_count(2)
    press(page, "Duplicate")
    saved(page, table, "Frost 2,2,")
    press(page, "Delete")
    saved(page, table, "Frost 2", is_gone=True)
    press(page, "Add column")
    page.keyboard.type("Rarity\n")
    saved(page, table, "Text,Rarity\n")


def test_beside_a_text_editor_and_a_second_tab(deck, visit, expect):
    page, card = visit(deck.path), deck.path / CARD
    before = card.read_text()
    page.mouse.click(*at(page, 52, 10))
    card.write_text(before.replace("gold", "pink"))
    expect(page.get_by_label("fill", exact=True)).to_have_value("pink")

    drag(page, at(page, 52, 10), at(page, 52, 32), drop=False)
    card.write_text(before.replace("gold", "tan"))
    page.mouse.up()
    expect(page.locator("#toast")).to_contain_text("has changed since the page saw it")
    expect(page.get_by_label("fill", exact=True)).to_have_value("tan")
    assert card.read_text() == before.replace("gold", "tan")

    type_into(page, "fill", "gold")
    saved(page, card, "gold")
    page.reload()
    other = visit()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    press(other, "Undo")
    saved(other, card, "tan")
    press(page, "Redo")
    saved(page, card, "gold")

    card.write_text("draw: [")
    expect(page.locator("#flaws")).to_contain_text(CARD)
    card.write_text(before)
    expect(page.locator("#layers > *")).to_have_count(5)
