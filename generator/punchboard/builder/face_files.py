"""The SVG and PNG files of a build: one for each face."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from punchboard.builder.proof import PNG_BLEED, PNG_DPI, Proof
from punchboard.drawing.cutout import Cutout
from punchboard.drawing.digest import Digests
from punchboard.drawing.nodes import Drawing, Group
from punchboard.drawing.outlines import guide_marks
from punchboard.model.ids import file_stems
from punchboard.model.values import shown


class Face(NamedTuple):
    stem: str  # its path below the format's folder, without the extension
    title: str
    drawing: Drawing


def faces_of(proof: Proof) -> list[Face]:
    faces = []
    folders = file_stems(proof.game.components)
    for component, cutouts in proof.cutouts.items():
        folder, stems = folders[component.id], file_stems(row.id for row in component.rows)
        shared = _shared_back(cutouts)
        for cutout in cutouts:
            stem = ".".join(filter(None, (f"{folder}/{stems[cutout.row.id]}", cutout.name)))
            title = shown(cutout.row.fields.get("name")) or cutout.row.id
            faces.append(Face(stem, title, cutout.front))
            if cutout.back and not shared:
                faces.append(Face(f"{stem}.back", f"{title} (back)", cutout.back))
        if shared:
            faces.append(Face(f"{folder}/_back", f"{component.title} (back)", shared))
    return faces


def svg_files(faces: list[Face]) -> Iterator[tuple[str, bytes]]:
    from punchboard.write.svg import SvgWriter

    writer = SvgWriter()
    return ((f"svg/{face.stem}.svg", writer.write(face.drawing, face.title)) for face in faces)


def png_files(faces: list[Face]) -> Iterator[tuple[str, bytes]]:
    from punchboard.write.png import write_pngs

    images = write_pngs([_for_png(face.drawing) for face in faces], PNG_DPI)
    return zip((f"png/{face.stem}.png" for face in faces), images, strict=True)


def _for_png(drawing: Drawing) -> Drawing:
    is_net = drawing.guides and drawing.guides.folds
    art = (
        Group((drawing.art, *guide_marks(drawing.guides)))
        if drawing.guides and is_net
        else drawing.art
    )
    return replace(drawing, art=art, bleed=PNG_BLEED)


def _shared_back(cutouts: list[Cutout]) -> Drawing | None:
    first, *others = dict.fromkeys(cutout.back for cutout in cutouts if cutout.back) or [None]
    digests = Digests()
    return (
        first
        if first and all(other and digests.of(other) == digests.of(first) for other in others)
        else None
    )
