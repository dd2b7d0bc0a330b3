"""The SVG and PNG files of a build: one for each face, written only if it has changed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from punchboard.builder.proof import PNG_BLEED, PNG_DPI, Proof
from punchboard.drawing.cutout import Cutout
from punchboard.drawing.digest import Digests
from punchboard.drawing.nodes import Drawing, Group
from punchboard.drawing.outlines import guide_marks
from punchboard.model.cache import Cache
from punchboard.model.ids import file_stems
from punchboard.model.values import shown
from punchboard.write.pictures.quality import Quality
from punchboard.write.png import write_pngs


class FaceFile(NamedTuple):
    stem: str  # its path below the format's folder, without the extension
    title: str
    drawing: Drawing


def faces_of(proof: Proof) -> list[FaceFile]:
    faces = []
    folders = file_stems(proof.game.components)
    for component, cutouts in proof.cutouts.items():
        folder, stems = folders[component.id], file_stems(row.id for row in component.rows)
        shared = _shared_back(cutouts)
        for cutout in cutouts:
            stem = ".".join(filter(None, (f"{folder}/{stems[cutout.row.id]}", cutout.name)))
            title = shown(cutout.row.fields.get("name")) or cutout.row.id
            faces.append(FaceFile(stem, title, cutout.front))
            if cutout.back and not shared:
                faces.append(FaceFile(f"{stem}.back", f"{title} (back)", cutout.back))
        if shared:
            faces.append(FaceFile(f"{folder}/_back", f"{component.title} (back)", shared))
    return faces


def face_files(
    proof: Proof, formats: Iterable[str], keeps: Callable[[str, str], bool]
) -> Iterator[tuple[str, bytes]]:
    """Only those that `keeps` does not already have."""
    faces, cache = faces_of(proof), proof.cache
    digests = Digests(with_labels=True, cache=cache)
    quality = Quality.of_a_build(proof.settings.max_dpi)
    recipes = [
        sha256(ascii((face.title, digests.of(face.drawing), quality)).encode()).hexdigest()
        for face in faces
    ]
    for format_ in formats:
        named = zip(
            (f"{format_}/{face.stem}.{format_}" for face in faces), faces, recipes, strict=True
        )
        changed = {name: face for name, face, recipe in named if not keeps(name, recipe)}
        if changed:
            wanted = list(changed.values())
            made = (_svgs if format_ == "svg" else _pngs)(wanted, quality, cache)
            files = zip(changed, made, strict=True)
            yield from proof.options.tracked(f"Writing {format_.upper()}s", files, len(changed))


def _svgs(faces: list[FaceFile], quality: Quality, cache: Cache) -> Iterator[bytes]:
    from punchboard.write.svg import SvgWriter  # svgwrite takes an eighth of a small build to load.

    writer = SvgWriter(quality, cache)
    return writer.write_each((face.drawing for face in faces), (face.title for face in faces))


def _pngs(faces: list[FaceFile], quality: Quality, cache: Cache) -> Iterator[bytes]:
    return write_pngs([_for_png(face.drawing) for face in faces], PNG_DPI, quality, cache)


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
