"""Each component as the objects that Tabletop Simulator knows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby
from typing import Any, NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Group
from punchboard.exporters.job import ExportJob
from punchboard.exporters.preflight.pdfs import check_pdf
from punchboard.exporters.screen.pieces import piece_name
from punchboard.exporters.tabletop.images import CARDS_A_SHEET, Images, cube_bleed, grid_for
from punchboard.exporters.target import File
from punchboard.model.game import Component
from punchboard.model.lengths import INCH
from punchboard.model.sizes import Size
from punchboard.write.pdf.document import PdfPage, write_pdf

State = dict[str, Any]

# The height of a card, a figurine and a booklet, and the side of a tile or a token, at scale 1.
_CARD_MM, _FIGURINE_MM, _BOOK_MM, _TILE_MM, _TOKEN_MM = 80.0, 2 * INCH, 4 * INCH, 2 * INCH, 4 * INCH
_SMALL = Size(1.5 * INCH, 1.5 * INCH)
_BAG = Size(3 * INCH, 3 * INCH)
_MOST_LOOSE = 6
_CARD_SHAPES = {"hex": 3, "round": 4}
_TILE_SHAPES = {"rect": 0, "hex": 1, "round": 2}
_CUBE_TURNS = ((-90, 0, 0), (0, 0, 0), (0, 0, -90), (0, 0, 90), (0, 0, -180), (90, 0, 0))


class Thing(NamedTuple):
    state: State
    size: Size  # of table that it takes


class Things:
    def __init__(self, job: ExportJob, images: Images) -> None:
        self._job = job
        self._images = images
        self._sheet_keys = count(1)

    def of(self, component: Component, cutouts: list[Cutout]) -> list[Thing]:
        if component.kind == "card":
            return [
                self._deck(component, component.title, cutouts, self._cards(component, cutouts))
            ]
        if component.kind == "money":
            notes = zip(cutouts, self._cards(component, cutouts), strict=True)
            return [self._deck(component, piece_name(component, c.row), [c], [n]) for c, n in notes]
        if component.kind == "booklet":
            return list(self._booklets(component, cutouts))
        if component.kind == "die":
            assert component.size
            cutouts = self._job.drawn(component, cube_bleed(component.size.width))
        make = {"die": self._die, "standee": self._standee}.get(component.kind, self._flat)
        copies = [[make(component, cutout)] * cutout.row.count for cutout in cutouts]
        # Tiles are drawn blind from one bag. Other things are kept apart, to be picked out.
        is_mixed = component.kind == "tile" and component.total > _MOST_LOOSE
        piles = [[thing for pile in copies for thing in pile]] if is_mixed else copies
        things = []
        for pile in piles:
            name = component.title if is_mixed else pile[0].state["Nickname"]
            bag = state("Bag", name, ContainedObjects=[thing.state for thing in pile])
            things += [Thing(bag, _BAG)] if len(pile) > _MOST_LOOSE else pile
        return things

    def _cards(self, component: Component, cutouts: Sequence[Cutout]) -> list[State]:
        """One for each cutout."""
        blank = replace(cutouts[0].front, art=Group(()))
        shared = self._job.shared_back([cutout.back or blank for cutout in cutouts])
        is_square = component.kind == "money"
        shape = _CARD_SHAPES.get(cutouts[0].shape, int(is_square))
        cards = []
        for start in range(0, len(cutouts), CARDS_A_SHEET):
            batch, key = cutouts[start : start + CARDS_A_SHEET], next(self._sheet_keys)
            name, (columns, rows) = str(start // CARDS_A_SHEET + 1), grid_for(len(batch))
            fronts, backs = [c.front for c in batch], [c.back or blank for c in batch]
            sheet = {
                "FaceURL": self._images.sheet(component, f"faces-{name}", fronts, shared or blank),
                "BackURL": self._images.face(component, "back", shared)
                if shared
                else self._images.sheet(component, f"backs-{name}", backs, blank),
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": True,
                "UniqueBack": not shared,
                "Type": shape,
            }
            for cell, cutout in enumerate(batch):
                card = state(
                    "Card", piece_name(component, cutout.row), blank.size.height / _CARD_MM
                )
                card |= {"CardID": 100 * key + cell, "SidewaysCard": False, "Hands": True}
                cards.append(card | {"CustomDeck": {str(key): sheet}})
        return cards

    def _deck(
        self, component: Component, name: str, cutouts: Sequence[Cutout], designs: Sequence[State]
    ) -> Thing:
        size = cutouts[0].front.size
        cards = [card for c, card in zip(cutouts, designs, strict=True) for _ in range(c.row.count)]
        if len(cards) == 1:
            return Thing(cards[0], size)
        deck = state(
            "DeckCustom",
            name,
            size.height / _CARD_MM,
            DeckIDs=[card["CardID"] for card in cards],
            CustomDeck={
                key: sheet for card in designs for key, sheet in card["CustomDeck"].items()
            },
            ContainedObjects=cards,
        )
        deck["Transform"]["rotZ"] = 180 if component.kind == "card" and bool(cutouts[0].back) else 0
        return Thing(deck, size)

    def _flat(self, component: Component, cutout: Cutout) -> Thing:
        """A board is a locked tile, since the game's own boards have a frame and one size."""
        name, size = f"{piece_name(component, cutout.row)} {cutout.name}".strip(), cutout.front.size
        stem = ".".join(filter(None, (self._job.stem_of(component, cutout.row), cutout.name)))
        is_tile = cutout.shape in _TILE_SHAPES
        front = self._images.face(component, stem, cutout.front, clear=not is_tile)
        if is_tile:
            back = cutout.back and self._images.face(component, f"{stem}.back", cutout.back)
            tile = {
                "Type": _TILE_SHAPES[cutout.shape],
                "Thickness": 0.1,
                "Stackable": False,
                "Stretch": True,
            }
            image = _image(front, back or "", CustomTile=tile)
            thing = state("Custom_Tile", name, min(size) / _TILE_MM, CustomImage=image)
        else:
            if cutout.back:
                message = f"the back of {component.id} is left out: a shaped token has one picture"
                self._job.problems.warning(component.place, message)
            token = {
                "Thickness": 0.1,
                "MergeDistancePixels": 15.0,
                "StandUp": False,
                "Stackable": False,
            }
            image, side = _image(front, "", CustomToken=token), (size.width * size.height) ** 0.5
            thing = state("Custom_Token", name, side / _TOKEN_MM, CustomImage=image)
        return Thing(thing | {"Locked": component.kind == "board"}, size)

    def _standee(self, component: Component, cutout: Cutout) -> Thing:
        stem, front = self._job.stem_of(component, cutout.row), cutout.panels["front"]
        image = _image(
            self._images.face(component, stem, front),
            self._images.face(component, f"{stem}.back", cutout.panels["back"]),
        )
        scale = front.size.height / _FIGURINE_MM
        figurine = state(
            "Figurine_Custom", piece_name(component, cutout.row), scale, CustomImage=image
        )
        figurine["Transform"]["scaleY"] = figurine["Transform"]["scaleX"]
        return Thing(figurine, _SMALL)

    def _die(self, component: Component, cutout: Cutout) -> Thing:
        name, faces = piece_name(component, cutout.row), len(cutout.panels)
        if faces != len(_CUBE_TURNS):
            message = f"{component.id} becomes a plain numbered die: only a cube can have our faces"
            self._job.problems.warning(component.place, message)
            return Thing(state(f"Die_{faces}", name), _SMALL)
        cube = self._images.cube(component, self._job.stem_of(component, cutout.row), cutout.panels)
        turns = [
            {"Value": number, "Rotation": dict(zip("xyz", turn, strict=True))}
            for number, turn in enumerate(_CUBE_TURNS, 1)
        ]
        image = _image(cube, "", CustomDice={"Type": 1})
        return Thing(state("Custom_Dice", name, CustomImage=image, RotationValues=turns), _SMALL)

    def _booklets(self, component: Component, cutouts: list[Cutout]) -> Iterator[Thing]:
        for row, group in groupby(cutouts, lambda cutout: cutout.row):
            pages: list[Drawing] = [replace(cutout.front, bleed=0) for cutout in group]
            file = File("pdf", write_pdf(map(PdfPage, pages), component.title), check_pdf)
            address = self._images.add(component, self._job.stem_of(component, row), file)
            pdf = {"PDFUrl": address, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
            scale = pages[0].size.height / _BOOK_MM
            book = state("Custom_PDF", piece_name(component, row), scale, CustomPDF=pdf)
            yield from [Thing(book, pages[0].size)] * row.count


def state(kind: str, name: str, scale: float = 1.0, **more: Any) -> State:
    scale = round(scale, 4)
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    transform = {**place, "scaleX": scale, "scaleY": 1, "scaleZ": scale}
    white = {"r": 1, "g": 1, "b": 1}
    return {"Name": kind, "Nickname": name, "Transform": transform, "ColorDiffuse": white, **more}


def _image(front: str, back: str, **more: Any) -> State:
    return {
        "ImageURL": front,
        "ImageSecondaryURL": back,
        "ImageScalar": 1.0,
        "WidthScale": 0.0,
        **more,
    }
