"""Whatever Markdown a rule book is given either prints or is an error."""

import pytest

from text.typeset import fronts, said, shapes

RED = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>'


def book(game, text):
    game.game("components: {book: {kind: booklet, text: book.md}}")
    return game.write("a.svg", RED).write("book.md", text)


@pytest.mark.parametrize(
    "markdown",
    [
        "# Symbols %s",
        "| Sign | Meaning |\n|---|---|\n| %s | Blocks |",
        "| %s |\n|---|\n| Blocks |",
        "- An item %s",
        "> **%s**",
        "[%s](https://example.org)",
    ],
)
def test_a_picture_prints_wherever_it_stands_and_a_missing_one_is_an_error(game, markdown):
    (picture,) = shapes(fronts(book(game, markdown % '![](a.svg "8")'), "book")[0], (255, 0, 0))
    assert picture.height == pytest.approx(8)
    error = book(game, markdown % "![](missing.png)").error()
    assert error.startswith("book.md:") and "missing.png" in error


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        ("Text\n\n| a |\n|---|\n| one | lost |", "book.md:5:1: error: the table has 1 column"),
        ("Text\n\n[Setup]: shuffle", "book.md:3:1: error: '[Setup]: shuffle' only defines a link"),
        ("Text\n\n``` deal five cards\n```", "book.md:3:1: error: words on the line that opens"),
    ],
)
def test_what_markdown_would_drop_is_an_error(game, markdown, message):
    assert book(game, markdown).error().startswith(message)


@pytest.mark.parametrize(
    "markdown",
    ["<div>kept</div>", "    kept", "#### kept", "~~kept~~", "<!-- open\n\nkept", "- [ ] kept", "[kept][1]\n\n[1]: x", "a[^1]\n\n[^1]: is kept too"],
)  # fmt: skip
def test_markdown_that_has_no_look_of_its_own_keeps_its_words(game, markdown):
    assert "kept" in said(fronts(book(game, markdown), "book")[0])
