import json

import punchboard
from support import run
from tables import save


def test_a_message_for_many_rows_is_said_once(tmp_path):
    rows = "".join(f"Imp {n},Bite.,imp's lair {n}.png\n" for n in range(9))
    table = save(tmp_path, f"Name,Text,Image\n{rows}")
    (line,) = [line for line in run("check", table).stderr.splitlines() if "warning:" in line]
    assert line.startswith("cards.csv:2:3: warning: 'Imp 0': there is no file")
    assert "and 8 more like it, at 3:3 'Imp 1' 'imp's lair 1.png', 4:3" in line
    assert (
        len(json.loads(run("check", table, "--json").stdout)["problems"])
        == len(punchboard.check(table))
        == 9
    )


def test_messages_about_different_things_stay_apart(tmp_path):
    rows = "".join(f"Imp,Gain {{{token}}}.\n" for token in "WUBRG")
    assert run("list", save(tmp_path, f"Name,Text\n{rows}")).stderr.count("prints as typed") == 5
