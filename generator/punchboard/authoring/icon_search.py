"""`punchboard icons`: icons by a word of their name, and a sheet that shows them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path

from punchboard.builder.options import Options
from punchboard.drawing.nodes import Drawing, Group, Item
from punchboard.layout.icons import draw_icon
from punchboard.layout.typesetter import TypeStyle
from punchboard.model.colours import BLACK
from punchboard.model.geometry import Box
from punchboard.model.ids import slug
from punchboard.model.lengths import POINT
from punchboard.pieces.automatic.looks import icon_for
from punchboard.pieces.renderer import PieceRenderer
from punchboard.read.game_file import read_game
from punchboard.system.output import write_one
from punchboard.write.pdf.document import PdfPage, write_pdf

_CELL = Box(10, 10, 31, 22)
_NAME = TypeStyle(size=7 * POINT, min_size=4.5 * POINT)


class IconSearch:
    def __init__(self, game: str | None, words: Sequence[str]) -> None:
        self._faces = PieceRenderer.without_pieces(read_game(game) if game else None).faces
        wanted = slug(" ".join(words))
        parts = wanted.split("-")
        known = self._faces.icons.names()
        found = [name for name in known if wanted and all(part in name for part in parts)]
        # Whole words first, and the plainest name first among those.
        found.sort(key=lambda name: (not set(parts) <= set(name.split("-")), len(name), name))
        # The names are not a game's words: `money` is `circle-multiple`, and `attack` is `sword`.
        meant = icon_for(wanted) if len(parts) == 1 or not found else None
        if meant and meant not in found:
            found.insert(sum(wanted in name.split("-") for name in found), meant)
        self.is_guess = not found
        self.names = found or get_close_matches(wanted, known, n=10, cutoff=0.75)

    def write_sheet(self, folder: Path) -> Path:
        return write_one(folder, "icons.pdf", lambda: write_pdf(self._pages(), "Icons"))

    def _pages(self) -> Iterator[PdfPage]:
        paper = Options().settings_for(None).paper.size
        x, y, width, height = _CELL
        columns, rows = int((paper.width - 2 * x) / width), int((paper.height - 2 * y) / height)
        for first in range(0, len(self.names), columns * rows):
            items: list[Item] = []
            for index, name in enumerate(self.names[first : first + columns * rows]):
                cell = _CELL.moved(index % columns * width, index // columns * height)
                items.append(draw_icon(self._faces.world, name, cell._replace(height=13), BLACK))
                label = Box(cell.x + 1, cell.y + 14, width - 2, 4)
                items += self._faces.typesetter.caption(name, _NAME, label, "center")
            yield PdfPage(Drawing(paper, Group(tuple(items))))
