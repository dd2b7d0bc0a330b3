"""How a factory makes each kind of component that is not punched out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from punchboard.drawing.nodes import Drawing, Group, Guides
from punchboard.drawing.outlines import grown
from punchboard.drawing.paths import rectangle
from punchboard.exporters.factory.die_lines import die_page, die_palette
from punchboard.exporters.factory.wraps import wrap_of
from punchboard.exporters.job import Job, Line
from punchboard.exporters.placing import fold_lines
from punchboard.exporters.preflight.box import LEAF_MM, Part, Solid, folded, game_box, lies_in
from punchboard.exporters.press import Press
from punchboard.exporters.products import FOLDS, dimensions, inside_of, is_two_piece
from punchboard.exporters.target import File
from punchboard.layout.nets.boxes import CARD_MM
from punchboard.model.game import Component
from punchboard.model.geometry import Matrix
from punchboard.model.sizes import Size

_PAGES_A_SHEET = 4
_LID_PLAY_MM = 2.0


class Factory:
    def __init__(self, job: Job, press: Press) -> None:
        self._job = job
        self._press = press
        self._settings = job.settings
        self.box = game_box(job)
        self.parts: list[Part] = []

    def inside(self, box: Component) -> Solid:
        chosen: Solid | None = self._settings.choices[box].others.get("size")
        return chosen or inside_of(self._job.components[box])

    def files(self, component: Component) -> Iterator[File]:
        if component.kind == "box":
            is_rigid = is_two_piece(self._job.components[component])
            return self._rigid_box(component) if is_rigid else self._tuck_box(component)
        ways = {"board": self._board, "booklet": self._booklet, "die": self._die}
        return ways.get(component.kind, self._cards)(component)

    def die_lines(self, name: str, faces: Sequence[Drawing], component: Component | None) -> File:
        palette = die_palette(self._settings["cut_name"], self._settings["crease_name"])
        pages = list(map(die_page, faces))
        return self._press.file(f"{name}.die-lines.pdf", pages, component, palette)

    def _cards(self, component: Component) -> Iterator[File]:
        """A deck has a page for every copy. Of money, one of each is enough."""
        cutouts = self._job.drawn(component, self._settings["bleed"])
        for cutout in cutouts:
            self._show(
                component, {cutout.row.id: cutout.front, f"{cutout.row.id} (back)": cutout.back}
            )
        is_deck = component.kind == "card"
        pieces = [c for c in cutouts for _ in range(c.row.count if is_deck else 1)]
        fronts, backs = [c.front for c in pieces], [c.back for c in pieces if c.back]
        shared = self._job.shared_back(backs) if backs else None
        files = [self._art(component, "", [*fronts, *filter(None, [shared])])]
        if backs and not shared:
            files.append(self._art(component, ".backs", backs))
        if fronts[0].guides:
            files.append(self.die_lines(self._name(component), fronts[:1], component))
        sides = "the last page is the back" if shared else "both sides" if backs else "one side"
        made_as = f"{self._stock(component)}; {sides}"
        if not is_deck:
            made_as += "; " + ", ".join(
                f"{c.row.count} of page {n}" for n, c in enumerate(pieces, 1)
            )
        size = fronts[0].size
        self._pack(component, (*size, LEAF_MM if component.stock == "paper" else CARD_MM))
        yield from self._listed(component, size, made_as, files)

    def _board(self, component: Component) -> Iterator[File]:
        job, settings = self._job, self._settings
        assert component.size
        size, largest = component.size, settings["largest_board"]
        fault = f"{component.id} is larger than the largest board, {largest}; make it in parts"
        job.judge("board size", component.place, fault * (not lies_in(size, largest)))
        folds = settings.choices[component].others.get("folds") or self._fewest_folds(size)
        fronts, backs = [], []
        for cutout in job.drawn(component, settings["wrap"]):
            outline = (
                cutout.front.guides.outline if cutout.front.guides else rectangle(cutout.front.trim)
            )
            fronts.append(replace(cutout.front, guides=Guides(outline, fold_lines(size, folds))))
            self._show(component, {cutout.row.id: fronts[-1]})
            if cutout.back:
                backs.append(self._back_sheet(cutout.back, folds))
                self._show(component, {f"{cutout.row.id} (back)": backs[-1]})
        files = [self._art(component, "", fronts)]
        files += [self._art(component, ".back", backs)] if backs else []
        files.append(self.die_lines(self._name(component), [self._turned_in(fronts[0])], component))
        packed = folded(size, settings["thickness"], folds)
        self._pack(component, packed)
        how = "flat" if folds == "none" else f"{folds} fold, to {dimensions(packed[:2])}"
        back = "printed" if backs else "plain"
        yield from self._listed(
            component, size, f"{self.greyboard}, wrapped; {how}; {back} back", files
        )

    def _turned_in(self, board: Drawing) -> Drawing:
        """A board's sheet is cut beyond the board's edge, and folded there."""
        assert board.guides
        edge, turn_in = board.guides.outline, max(0, board.bleed - self._settings["bleed"])
        cut = grown(edge.polylines, turn_in)
        return replace(board, guides=Guides(cut, (edge, *board.guides.folds)))

    def _fewest_folds(self, size: Size) -> str:
        room = self.inside(self.box) if self.box else self._settings["largest_flat"]
        for clearance in (self._settings["clearance"] * bool(self.box), 0):
            for folds in FOLDS:
                if lies_in(folded(size, 0, folds), room, clearance):
                    return folds
        return "six"

    def _back_sheet(self, back: Drawing, folds: str) -> Drawing:
        """It is glued over the front's turned-in edges, and stops short of the board's own."""
        inset = min(self._settings["back_inset"], min(back.size) / 4)
        trim = back.trim.grown(-inset).moved(-inset, -inset)
        size = Size(*trim[2:])
        art = Group((back.art,), Matrix.move(-inset, -inset))
        return Drawing(
            size, art, self._settings["bleed"], Guides(rectangle(trim), fold_lines(size, folds))
        )

    def _booklet(self, component: Component) -> Iterator[File]:
        cutouts = self._job.drawn(component, self._settings["bleed"])
        for row, group in groupby(cutouts, lambda cutout: cutout.row):
            pages = [cutout.front for cutout in group]
            self._show(component, {f"page {n}": page for n, page in enumerate(pages, 1)})
            fault = f"{component.id} has {len(pages)} pages, which is not a multiple of 4"
            self._job.judge(
                "page count", component.place, fault * bool(len(pages) % _PAGES_A_SHEET)
            )
            is_alone = len(component.rows) == 1
            file = self._art(
                component, "" if is_alone else f".{self._job.stem_of(component, row)}", pages
            )
            self.parts.append(
                Part(component.id, (*pages[0].size, LEAF_MM * len(pages) / 2), row.count)
            )
            made_as = f"{self._stock(component)}; {len(pages)} pages, saddle stitched"
            self._job.order.append(
                Line(component.title, row.count, str(pages[0].size), made_as, file.name)
            )
            yield file

    def _die(self, component: Component) -> Iterator[File]:
        assert component.size
        dice = self._job.drawn(component, self._settings["bleed"])
        faces = {f"{d.row.id} {n}": d.panels[n] for d in dice for n in sorted(d.panels, key=int)}
        for label, face in faces.items():
            self._job.show(component, label, face, 0)
        self._pack(component, (*component.size, component.size.width))
        made_as = f"custom die of {len(dice[0].panels)} faces, a page for each"
        files = [self._art(component, "", list(faces.values()))]
        yield from self._listed(component, component.size, made_as, files)

    def _tuck_box(self, component: Component) -> Iterator[File]:
        nets = self._job.drawn(component, self._settings["bleed"])
        for net in nets:
            self._show(component, {net.row.id: net.front})
        fronts, inside = [net.front for net in nets], inside_of(nets)
        files = [
            self._art(component, "", fronts),
            self.die_lines(self._name(component), fronts[:1], component),
        ]
        # The cards that it holds are counted already.
        self.parts.append(
            Part(component.id, inside, 0 if "holds" in component.options else component.total)
        )
        yield from self._listed(
            component, inside, f"tuck box of {self._stock(component)}; size is inside", files
        )

    def _rigid_box(self, component: Component) -> Iterator[File]:
        job, settings = self._job, self._settings
        (width, height, depth), wall = self.inside(component), settings["thickness"]
        reach, sheets = settings["wrap"], []
        for row in dict.fromkeys(cutout.row for cutout in job.components[component]):
            for part, more in (("lid", 4 * wall + _LID_PLAY_MM), ("base", 2 * wall)):
                outside = width + more, height + more, depth + wall
                wrap = wrap_of(
                    job, component, row, part, outside, reach, max(0, reach - settings["bleed"])
                )
                sheets.append(wrap.sheet)
                self._show(component, {f"{row.id} {part}": wrap.sheet})
        files = [
            self._art(component, "", sheets),
            self.die_lines(self._name(component), sheets[:2], component),
        ]
        if component is not self.box:
            self._pack(component, (width + 4 * wall, height + 4 * wall, depth + 2 * wall))
        made_as = f"two-piece box of {self.greyboard}, wrapped; lid, then base; size is inside"
        yield from self._listed(component, (width, height, depth), made_as, files)

    @property
    def greyboard(self) -> str:
        return f"{self._settings['thickness']:g} mm greyboard"

    def _stock(self, component: Component) -> str:
        names = {"card": self._settings["card_stock"], "paper": self._settings["paper_stock"]}
        return str({**names, "mount": self.greyboard}.get(component.stock, component.stock))

    def _name(self, component: Component) -> str:
        return f"print/{self._job.folder_of(component)}"

    def _art(self, component: Component, suffix: str, faces: Sequence[Drawing]) -> File:
        pages = [self._press.face(component, face) for face in faces]
        return self._press.file(f"{self._name(component)}{suffix}.pdf", pages, component)

    def _show(self, component: Component, faces: dict[str, Drawing | None]) -> None:
        for label, face in faces.items():
            if face:
                self._job.show(component, label, face, self._settings["safe"])

    def _pack(self, component: Component, sides: Solid) -> None:
        self.parts.append(Part(component.id, sides, component.total))

    def _listed(
        self, component: Component, size: Sequence[float], made_as: str, files: list[File]
    ) -> list[File]:
        if len(component.rows) > 1 and component.kind in ("board", "box", "die"):
            made_as += "; " + ", ".join(f"{r.count} of {r.id}" for r in component.rows if r.count)
        names = ", ".join(file.name for file in files)
        self._job.order.append(
            Line(component.title, component.total, dimensions(size), made_as, names)
        )
        return files
