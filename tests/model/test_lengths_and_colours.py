import pytest
from hypothesis import given
from hypothesis import strategies as st

from punchboard.model.colours import Colour, parse_colour
from punchboard.model.ids import file_stems, slug
from punchboard.model.lengths import parse_length
from punchboard.model.problems import Fault
from punchboard.model.sizes import parse_size
from punchboard.model.values import interpret


@pytest.mark.parametrize(
    ("typed", "mm"),
    [
        ("4", 4),
        ("-1.5", -1.5),
        ("2.5in", 63.5),
        ("72pt", 25.4),
        ("300px", 25.4),
        ("1 cm", 10),
        ("50%", 40),
        ("100% - 8", 72),
        ("50%+1in", 65.4),
    ],
)
def test_lengths(typed, mm):
    assert parse_length(interpret(typed)).within(80) == pytest.approx(mm)


@pytest.mark.parametrize("typed", ["", "4em", "4 4", "in", "1e9", "9" * 50, "nan", "yes"])
def test_what_is_no_length_is_refused(typed):
    with pytest.raises(Fault):
        parse_length(interpret(typed))


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("poker", (63.5, 88.9)),
        ("Mini Euro", (44, 68)),
        ("poker-landscape", (88.9, 63.5)),
        ("2.5x3.5in", (63.5, 88.9)),
        ("63 x 88", (63, 88)),
        (["4in", 50], (101.6, 50)),
        (20, (20, 20)),
    ],
)
def test_sizes(typed, size):
    assert parse_size(typed) == size


def test_an_unknown_size_suggests_the_nearest():
    with pytest.raises(Fault, match="did you mean 'tarot'"):
        parse_size("tarrot")


@pytest.mark.parametrize(
    ("typed", "colour"),
    [
        ("#b3261e", (179, 38, 30, 1)),
        ("#F00", (255, 0, 0, 1)),
        ("#00000000", (0, 0, 0, 0)),
        ("RebeccaPurple", (102, 51, 153, 1)),
    ],
)
def test_colours(typed, colour):
    assert parse_colour(typed) == Colour(*colour)


@pytest.mark.parametrize(("typed", "hint"), [("gren", "'green'"), ("b3261e", '"#b3261e"')])
def test_a_slip_in_a_colour_shows_the_fix(typed, hint):
    with pytest.raises(Fault, match=hint):
        parse_colour(typed)


@pytest.mark.parametrize(
    "typed", ["hsv(3, 360%, 3%)", "rgb(256, 0, 0)", f"rgb({'9' * 400}%, 0%, 0%)"]
)
def test_a_channel_out_of_range_is_no_colour(typed):
    with pytest.raises(Fault, match="is not a colour"):
        parse_colour(typed)


@given(st.text(max_size=30))
def test_no_text_crashes_a_parser(text):
    for parse in (parse_length, parse_colour, parse_size):
        try:
            assert parse(interpret(text)) is not None
        except Fault as fault:
            assert fault.message


@pytest.mark.parametrize(
    ("name", "id_"),
    [
        ("First Aid Kit", "first-aid-kit"),
        ("Don't Panic!", "dont-panic"),
        ("Огненный шар", "огненный-шар"),
        ("../a/b", "a-b"),
    ],
)
def test_slugs(name, id_):
    assert slug(name) == id_


AWKWARD = st.sampled_from(
    ["a", "A", "a.back", "a/b", "a-b", "..", "CON", "_back", "é", "e\u0301", "a "]
)


@given(st.lists(AWKWARD | st.text(min_size=1, max_size=300), unique=True, max_size=12))
def test_file_names_are_safe_and_distinct_on_every_system(ids):
    stems = list(file_stems(ids).values())
    assert len({stem.casefold() for stem in [*stems, "_back"]}) == len(ids) + 1
    for stem in stems:
        assert 0 < len(stem.encode()) < 200
        assert not set(stem) & set('./\\:*?"<>| \0')
        assert stem.lower() not in ("con", "nul", "aux", "prn", "com1")
