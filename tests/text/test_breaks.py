from hypothesis import given, settings
from hypothesis import strategies as st
from icu4py.breakers import LineBreaker

from punchboard.text.breaks import unbreakable_pieces


@settings(max_examples=500)
@given(st.text("aZ09.,·  ", max_size=12))
def test_the_short_cut_for_plain_text_agrees_with_icu(text):
    assert unbreakable_pieces(text, "en") == list(LineBreaker(text, "en"))
