"""The deck of make_art_deck.py in Typst: python typst_paintings_job.py GAME OUTPUT pdf|png"""

import sys
from pathlib import Path

import fontpkg
import typst

game, output, format_ = sys.argv[1:]
Path(output).mkdir(parents=True, exist_ok=True)
typst.Compiler(
    Path(__file__).with_name("paintings.typ").read_bytes(),
    root=game,
    font_paths=[str(fontpkg.path("Alegreya Sans").parent)],
    ignore_system_fonts=True,
    sys_inputs={"format": format_},
).compile(output=f"{output}/{'{0p}' if format_ == 'png' else 'cards'}.{format_}", ppi=300)
