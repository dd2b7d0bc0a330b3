"""The page, in a real browser. Colours are read from the screen."""

import io
import time

import pytest
from PIL import Image

from support import run

RED, BLUE, LIME, NAVY, YELLOW = (255, 0, 0), (0, 0, 255), (0, 255, 0), (0, 0, 128), (255, 255, 0)
MAT = (222, 223, 220)  # what a piece lies on. A picture that has not come yet is white.
FRONT, BACK = "#stage .face >> nth=0", "#stage .face >> nth=1"


def colour_on(page, selector, across=0.5, down=0.4):
    """None while the spot is not on screen: the page may be replacing it, or scrolling to it."""
    if not (box := page.locator(selector).bounding_box()):
        return None
    x, y = box["x"] + across * box["width"], box["y"] + down * box["height"]
    if not 0 <= y < page.viewport_size["height"] - 1:
        return None
    shot = page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1})
    return Image.open(io.BytesIO(shot)).convert("RGB").getpixel((0, 0))


def sees(page, selector, wanted, **where):
    """Waits for a colour, or for one that passes a test."""
    is_right = wanted if callable(wanted) else wanted.__eq__
    deadline = time.monotonic() + 90
    while not ((seen := colour_on(page, selector, **where)) and is_right(seen)):
        assert time.monotonic() < deadline, seen
        time.sleep(0.05)


def is_faded_red(colour):
    return colour[0] > 220 and 40 < colour[1] < 130 and 40 < colour[2] < 130


def test_an_edit_appears_and_only_its_face_is_fetched(deck, visit, edit, expect):
    page = visit(deck.path)
    sees(page, FRONT, RED)
    sees(page, BACK, NAVY)
    sees(page, ".tile .face >> nth=2", LIME)
    others = page.eval_on_selector_all(".face img", "all => all.map(image => image.src)")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))

    edit(deck.path / "cards.yaml", "cost: 2, colour: blue", "cost: 7, colour: yellow")
    expect(page.locator("#piece-name")).to_have_text("Frost")
    sees(page, FRONT, YELLOW)
    sees(page, ".tile .face >> nth=1", YELLOW)
    expect(page.locator(".fields dd")).to_have_text(["Frost", "7", "yellow"])
    back = page.locator("#stage img >> nth=1").get_attribute("src").split("/")[2]
    names = {address.split("/")[4] for address in fetched if "/pictures/" in address} - {back}
    assert len(names) == 1
    assert not any(name in address for name in names for address in others)

    edit(deck.path / "templates/back.yaml", "navy", "red")
    sees(page, BACK, RED)


@pytest.mark.parametrize(
    ("file", "good", "bad", "place"),
    [
        ("cards.yaml", "colour: red}", "colour: [red}", "cards.yaml:1:"),
        ("cards.yaml", "colour: red}", "colour: reed}", "cards.yaml:1:"),
        ("templates/card.yaml", "{{ colour }}", "{{ color }}", "templates/card.yaml:1:"),
    ],
)
def test_an_error_stands_under_the_last_good_picture(
    deck, visit, edit, expect, file, good, bad, place
):
    page = visit(deck.path)
    sees(page, FRONT, RED)
    edit(deck.path / file, good, bad)
    expect(page.locator("#errors")).to_contain_text(place)
    expect(page.locator("#errors")).to_contain_text("last good picture")
    expect(page.locator("#download")).to_have_attribute("aria-disabled", "true")
    sees(page, FRONT, is_faded_red)

    edit(deck.path / file, bad, good)
    expect(page.locator("#errors")).to_be_empty()
    expect(page.locator("#status")).to_have_text("Live")
    sees(page, FRONT, RED)


def test_a_game_that_starts_broken_recovers(deck, visit, edit, expect):
    edit(deck.path / "game.yaml", "components:", "components: [")
    page = visit(deck.path)
    expect(page.locator("#errors")).to_contain_text("game.yaml:")
    edit(deck.path / "game.yaml", "components: [", "components:")
    sees(page, FRONT, RED)


def test_a_broken_rule_is_beside_its_piece_and_hides_nothing(deck, visit, edit, expect):
    page = visit(deck.path)
    page.keyboard.press("f")
    edit(deck.path / "cards.yaml", "cost: 2, colour: blue", "cost: 11, colour: yellow")
    expect(page.locator(".tile[data-problem=error]")).to_have_text(["Frost"])
    expect(page.locator("#errors")).to_have_text("1 error elsewhere")
    expect(page.locator("#piece-name")).to_have_text("Fireball")
    page.keyboard.press("p")
    expect(page.locator("#errors")).to_contain_text("Nothing is dear")
    sees(page, FRONT, YELLOW)

    page.keyboard.press("3")
    expect(page.locator(".figure >> nth=0")).to_contain_text("5.25was 3")
    expect(page.get_by_role("img", name="7: 16.7%")).to_be_visible()
    page.keyboard.press("5")
    page.locator("#problems").get_by_role("button", name="Frost").click()
    expect(page.locator("#stage")).to_be_visible()


def test_the_keyboard_alone_will_do(deck, visit, expect):
    deck.write(
        "cards.yaml",
        (deck.path / "cards.yaml").read_text("utf-8") + "- {name: Gale, cost: 1, colour: red}",
    )
    page = visit(deck.path)
    name, press = page.locator("#piece-name"), page.keyboard.press
    for key, reached in (("ArrowDown", "Gale"), ("ArrowUp", "Fireball"), ("ArrowRight", "Frost"), ("End", "Gale"), ("Home", "Fireball")):  # fmt: skip
        press(key)
        expect(name).to_have_text(reached)
        expect(page.locator(".tile:focus")).to_have_text(reached)

    press("/")
    page.keyboard.type("EPEE cost:3")
    expect(page.locator(".tile:visible")).to_have_text(["Épée×2"])
    expect(name).to_have_text("Épée")
    press("Escape")
    expect(page.locator(".tile:visible")).to_have_count(4)

    width = page.locator(FRONT).bounding_box()["width"]
    press("+")
    assert page.locator(FRONT).bounding_box()["width"] == pytest.approx(1.5 * width, abs=1)
    press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Download the PDF")
    press("Escape")
    page.wait_for_url("**/#piece=cards*%C3%A9*")
    page.reload()
    expect(name).to_have_text("Épée")


def test_guides_lie_where_the_knife_goes(deck, visit, expect):
    page = visit(deck.path)
    face = page.locator(FRONT).bounding_box()
    for guide, mm in (("bleed", 69.85), ("cut", 63.5), ("safe", 57.1)):
        width = page.locator(f"#stage path.{guide} >> nth=0").evaluate(
            "path => path.getBBox().width"
        )
        assert width == pytest.approx(mm, abs=0.01)
    assert page.locator("#stage svg >> nth=0").bounding_box() == pytest.approx(face)
    # The white panel spans 5 to 58 mm, and the red runs on into the bleed.
    sees(page, FRONT, (255, 255, 255), across=57.4 / 63.5, down=0.15)
    sees(page, FRONT, RED, across=58.8 / 63.5, down=0.15)
    sees(page, FRONT, is_faded_red, across=1.025)
    page.keyboard.press("g")
    expect(page.locator("#stage svg >> nth=0")).to_be_hidden()
    sees(page, FRONT, pytest.approx(MAT, abs=2), across=1.04)


def test_colour_blind_and_greyscale_views(deck, visit):
    page = visit(deck.path)
    page.keyboard.press("v")
    sees(page, FRONT, pytest.approx((163, 144, 0), abs=3))
    page.select_option("#vision", "Greyscale")
    for face in (FRONT, ".tile .face >> nth=0"):
        sees(page, face, pytest.approx((127, 127, 127), abs=2))


def test_the_sheets_and_the_pdf_are_those_of_a_build(deck, visit, expect):
    page = visit(deck.path)
    page.keyboard.press("2")
    expect(page.locator(".sheet")).to_have_text(["Page 1", "Page 2"])
    page.locator(".sheet >> nth=0").click()
    sees(page, "#sheet img", RED, across=0.2, down=0.2)
    page.keyboard.press("ArrowRight")
    sees(page, "#sheet img", NAVY, across=0.8, down=0.2)
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        page.keyboard.press("d")
    assert download.value.suggested_filename == "game.pdf"
    assert download.value.path().read_bytes() == deck.pdf().read_bytes()


def test_what_differs_from_the_printed_version(deck, visit, edit, expect):
    page = visit(deck.path)
    page.keyboard.press("4")
    changes = page.locator("#changes")
    expect(changes).to_contain_text("No printed version yet")
    assert run("printed", deck.path).exit_code == 0
    expect(changes).to_contain_text("Nothing has changed")

    edit(deck.path / "cards.yaml", "colour: lime", "colour: yellow")
    expect(changes).to_contain_text("Print 2 pieces")
    expect(changes).to_contain_text(f"build {deck.path} --since printed")
    expect(changes).to_contain_text("lime → yellow")
    sees(page, "#changes .face >> nth=0", LIME)
    sees(page, "#changes .face >> nth=1", YELLOW)
    page.keyboard.press("1")
    expect(page.locator(".tile[data-change]")).to_have_text(["Épée×2"])
    expect(page.locator("#details")).to_contain_text("Changed since printed")

    assert run("printed", deck.path).exit_code == 0
    expect(page.locator(".tile[data-change]")).to_have_count(0)


def test_hostile_text_stays_text(game, visit, expect):
    text = '"></title></script><img id=planted src=x onerror=window.ran=1><script>window.ran=1</script>'
    game.write("game.yaml", f"""
        format: 1
        title: '{text}'
        components:
          cards: {{title: '{text}', template: card, rows: cards.yaml}}
        figures: {{'{text}': cards.total}}
        rules: [{{rule: '{text}', each: cards, expect: 1 == 2, level: warning}}]
    """)  # fmt: skip
    game.template('draw: [{text: {box: [5, 5, 50, 70], value: "{{ name }}", min_size: 4}}]')
    game.rows([{"name": "__proto__"}])
    assert run("printed", game.path).exit_code == 0
    game.rows([{"name": text, text: text}, {"name": "constructor"}])
    page = visit(game.path)
    for selector in ("#title", "#piece-name", ".fields dd >> nth=1", ".fields dt >> nth=1"):
        expect(page.locator(selector)).to_have_text(text)
    for key, view in (("2", "sheets"), ("3", "figures"), ("4", "changes"), ("5", "problems")):
        page.keyboard.press(key)
        expect(page.locator(f"#{view}")).to_contain_text(text)
    assert page.locator("#planted").count() == 0
    assert page.evaluate("window.ran") is None


def test_a_big_deck_fetches_only_what_is_in_sight(deck, visit, expect):
    deck.rows([{"name": f"Card {n}", "cost": 1, "colour": "red"} for n in range(599)] + [{"name": "Last", "cost": 1, "colour": "blue"}])  # fmt: skip
    page = visit(deck.path)
    expect(page.locator(".tile")).to_have_count(600)
    page.keyboard.press("End")
    sees(page, ".tile .face >> nth=599", BLUE)
    assert page.evaluate("[...document.images].filter(image => image.naturalWidth).length") < 120


def test_round_pieces_parts_and_what_is_not_printed(game, visit, expect):
    game.game("""
        components:
          wheel: {kind: spinner, shape: round, size: [80, 80], template: card}
          pencil: {kind: part}
    """).template("background: red")
    page = visit(game.path)
    page.keyboard.press("g")
    sees(page, FRONT, RED, across=0.5, down=0.2)
    sees(page, FRONT, MAT, across=0.05, down=0.05)
    expect(page.locator("#parts button")).to_have_text(["spinner", "arrow"])
    page.keyboard.press(".")
    expect(page.locator("#parts [aria-pressed=true]")).to_have_text("arrow")
    page.keyboard.press("End")
    expect(page.locator("#stage")).to_have_text("This part is bought, not printed.")
