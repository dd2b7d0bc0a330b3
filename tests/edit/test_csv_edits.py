import pytest

from punchboard.edit.csv_document import CsvDocument
from punchboard.edit.text_file import TextFile
from punchboard.model.problems import Fault
from tables import load

TABLE = 'name,text\nA,"1\n2"\n\nB\n"C",3\n'


def document(data):
    return CsvDocument(TextFile(data, "cards.csv"))


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        (TABLE, ("set", 2, 2, "x"), 'name,text\nA,x\n\nB\n"C",3\n'),
        (TABLE, ("set", 4, 2, 'x, "y"'), 'name,text\nA,"1\n2"\n\nB,"x, ""y"""\n"C",3\n'),
        (TABLE, ("set", 5, 1, "D"), 'name,text\nA,"1\n2"\n\nB\n"D",3\n'),
        (TABLE, ("add_row", 2, ["Z"]), 'name,text\nZ,\nA,"1\n2"\n\nB\n"C",3\n'),
        (TABLE, ("remove_row", 2), 'name,text\n\nB\n"C",3\n'),
        (TABLE, ("move_row", 5, 2), 'name,text\n"C",3\nA,"1\n2"\n\nB\n'),
        (TABLE, ("add_column", 3, {1: "cost"}), 'name,text,cost\nA,"1\n2",\n\nB\n"C",3,\n'),
        (TABLE, ("remove_column", 2), 'name\nA\n\nB\n"C"\n'),
        (TABLE, ("move_column", 1, 2), 'text,name\n"1\n2",A\n\n,B\n3,"C"\n'),
        ("name, text \nA, b \n", ("set", 2, 2, "c"), "name, text \nA, c \n"),
        ("name;text\nA;b\n", ("set", 2, 2, "1,5"), "name;text\nA;1,5\n"),
        ("sep=:\nname:text\nA:b\n", ("set", 2, 1, "x:y"), 'sep=:\nname:text\n"x:y":b\n'),
        ('name\ttext\nA\t"Big" axe\n', ("set", 2, 1, '"B" b'), 'name\ttext\n"B" b\t"Big" axe\n'),
        ("name,text\nA,b", ("add_row", 3, ["C", 1]), "name,text\nA,b\nC,1"),
        ("name,text\nA,b", ("remove_row", 2), "name,text"),
        ("name,text\nA,b\nC,", ("move_row", 3, 2), "name,text\nC,\nA,b"),
        ("name\nSalt, pepper\n", ("set", 2, 1, "Oil, vinegar"), "name\nOil, vinegar\n"),
        ("name\nSalt, pepper\n", ("add_column", 2, {1: "cost"}), 'name,cost\n"Salt, pepper",\n'),
        ("```\nname,text\nA,b\n```\n", ("add_column", 1, {2: "id"}), "```\nid,name,text\n,A,b\n```\n"),
        ("name,text\ne\u0301,b\n", ("set", 2, 2, "c"), "name,text\ne\u0301,c\n"),
    ],
)  # fmt: skip
def test_an_edit_leaves_the_rest_as_it_was_saved(before, edit, after):
    for codec, mark, newline in (("utf-8", "", "\n"), ("utf-16-le", "\ufeff", "\r\n")):
        old, new = ((mark + text).replace("\n", newline).encode(codec) for text in (before, after))
        assert getattr(document(old), edit[0])(*edit[1:]).applied_to(old) == new


def test_a_cells_place_leads_to_its_span_in_the_text(tmp_path):
    text = f"sep=,\n{TABLE}".replace("\n", "\r\n")
    places = [row.place_of("text") for row in load(tmp_path, text).components["cards"].rows]
    spans = [document(text.encode()).span(place.line, place.column) for place in places]
    assert [(start[1:], end[1:]) for start, end in spans] == [
        ((3, 3), (4, 3)),
        ((6, 2), (6, 2)),
        ((7, 5), (7, 6)),
    ]


@pytest.mark.parametrize(
    ("text", "edit", "message"),
    [
        (TABLE, ("set", 6, 1, "x"), "no such cell"),
        (TABLE, ("remove_column", 0), "no such cell"),
        ('name\ttext\nA\t"Big" axe\n', ("set", 2, 1, "a\tb"), "would not read as intended"),
    ],
)
def test_an_edit_that_would_do_something_else_is_refused(text, edit, message):
    with pytest.raises(Fault, match=message):
        getattr(document(text.encode()), edit[0])(*edit[1:])
