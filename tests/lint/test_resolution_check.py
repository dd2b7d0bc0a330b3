import pytest


@pytest.mark.parametrize(
    ("size", "keys", "dpi"),
    [
        ((200, 200), "", None),
        ((198, 198), "", 198),
        ((300, 300), "scale: 2", 150),
        ((200, 200), "rotate: 45", None),
        ((400, 100), "fit: contain", None),
        ((400, 100), "fit: cover", 100),
        ((400, 100), "fit: stretch", 100),
    ],
)
def test_a_picture_is_judged_at_its_printed_size(picture, draw, warnings, size, keys, dpi):
    picture(size)
    draw(f"image: {{file: art/picture.png, box: [20, 20, 1in, 1in], {keys}}}")
    assert [f"prints at {dpi} dpi" in w for w in warnings("resolution")] == [True] * bool(dpi)


def test_many_coarse_files_are_one_warning_about_the_worst(game, picture, draw, warnings):
    for side in (150, 50, 100, 300):
        picture((side, side), name=f"{side}.png")
    game.rows([{"name": f"P{side}", "side": side} for side in (150, 50, 100, 300)])
    draw("image: {file: 'art/{{ side }}.png', box: [20, 20, 1in, 1in]}")
    [warning] = warnings("resolution")
    assert "on 'P50' in cards and 2 more cards, art/50.png prints at 50 dpi" in warning
    assert "300 x 300 px" in warning


def test_a_miniature_does_not_repeat_its_piece_s_warning(game, picture, draw, warnings):
    picture((50, 50))
    game.game("components: {cards: {template: card}, aid: {template: aid}}")
    draw("image: {file: art/picture.png}")
    draw("piece: {of: cards, box: [5, 5, 50, 70]}", name="aid")
    assert len(warnings("resolution")) == 1
