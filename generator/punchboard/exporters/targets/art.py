"""Every face with its bleed, for an illustrator or any other printer."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing
from punchboard.exporters.factory.die_lines import die_page, die_palette
from punchboard.exporters.job import ExportJob, OrderLine
from punchboard.exporters.keys import FACE_SETTINGS
from punchboard.exporters.pngs import png_files
from punchboard.exporters.preflight.images import check_eps, check_svg
from punchboard.exporters.preflight.pdfs import check_pdf
from punchboard.exporters.quality import quality_of
from punchboard.exporters.target import File, Target
from punchboard.layout.properties import integer
from punchboard.lint.margins import safe_margin
from punchboard.model.game import Component
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.model.source import one_of
from punchboard.model.values import Value, as_texts
from punchboard.model.wording import listed
from punchboard.write.layered_svg import LayeredSvgWriter
from punchboard.write.pdf.palettes import Palette
from punchboard.write.pdf.press import write_press_pdf

_DATE = re.compile(rb"%%CreationDate:.*\n")


def _files(job: ExportJob) -> Iterator[File]:
    formats, writer = job.settings["to"], LayeredSvgWriter(quality_of(job))
    if "eps" in formats and not _has_cairo():
        message = "EPS files are left out, since they need the system's Cairo library (libcairo)"
        job.problems.warning(job.game.place, message)
        formats = [name for name in formats if name != "eps"]
    for component, _ in job.each():
        folder = job.folder_of(component)
        faces = dict(_faces(job, component, job.drawn(component, job.settings["bleed"])))
        for stem, face in faces.items():
            job.show(component, stem, face, min(job.settings["safe"], safe_margin(face.size)))
            page = Size(*face.trim.grown(face.bleed)[2:])
            if "svg" in formats:
                svg = writer.write(face, die_page(face).art, stem)
                yield File(f"svg/{folder}/{stem}.svg", svg, partial(check_svg, size=page))
            if "eps" in formats:
                eps = _eps(writer.write_outlined(face, stem))
                yield File(f"eps/{folder}/{stem}.eps", eps, partial(check_eps, size=page))
        if "pdf" in formats:
            yield from _pdfs(job, component, list(faces.values()))
        if "png" in formats:
            named = {f"png/{folder}/{stem}.png": face for stem, face in faces.items()}
            yield from png_files(job, component, named, job.settings["dpi"])
        size = str(next(iter(faces.values())).size)
        job.order.append(OrderLine(component.title, component.total, size, component.stock, folder))
    if writer.families:
        job.remarks.append(f"To edit the text of the SVGs, install {listed(writer.families)}.")


def _faces(
    job: ExportJob, component: Component, cutouts: list[Cutout]
) -> Iterator[tuple[str, Drawing]]:
    """Named as a build names them."""
    backs = [cutout.back for cutout in cutouts if cutout.back]
    shared = job.shared_back(backs) if backs else None
    for cutout in cutouts:
        stem = ".".join(filter(None, (job.stem_of(component, cutout.row), cutout.name)))
        yield stem, cutout.front
        if cutout.back and not shared:
            yield f"{stem}.back", cutout.back
    if shared:
        yield "_back", shared


def _pdfs(job: ExportJob, component: Component, faces: list[Drawing]) -> Iterator[File]:
    name, title = f"pdf/{job.folder_of(component)}", f"{job.game.title}: {component.title}"
    check = partial(check_pdf, pages=[(face.size, face.bleed) for face in faces])
    yield File(
        f"{name}.pdf", write_press_pdf(faces, title, Palette(), None, quality_of(job)), check
    )
    if any(face.guides for face in faces):
        lines = write_press_pdf(map(die_page, faces), title, die_palette("CutContour", "Crease"))
        yield File(f"{name}.die-lines.pdf", lines, check)


def _has_cairo() -> bool:
    try:
        import cairosvg  # noqa: F401
    except OSError:
        return False
    return True


def _eps(svg: bytes) -> bytes:
    import cairosvg

    return _DATE.sub(b"", cairosvg.svg2eps(svg), count=1)


def _formats(value: Value) -> tuple[str, ...]:
    names = value.split(",") if isinstance(value, str) else as_texts(value)
    if not names:
        raise Fault("name at least one of svg, pdf, eps and png")
    return tuple(one_of("svg", "pdf", "eps", "png")(name.strip().lower()) for name in names)


TARGET = Target(
    "art with bleed",
    _files,
    settings={"to": _formats, "dpi": integer(10, 9600), **FACE_SETTINGS},
)
