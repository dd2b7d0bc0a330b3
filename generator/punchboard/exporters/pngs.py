"""PNG files that are read back for their size."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial

from punchboard.drawing.nodes import Drawing
from punchboard.exporters.job import ExportJob
from punchboard.exporters.preflight.images import check_png
from punchboard.exporters.quality import quality_of
from punchboard.exporters.target import File
from punchboard.model import limits
from punchboard.model.game import Component
from punchboard.write.png import pixel_size, write_pngs


def png_files(
    job: ExportJob, component: Component, faces: Mapping[str, Drawing], dpi: int
) -> Iterator[File]:
    """`faces` is by file name."""
    sizes = [pixel_size(face, dpi) for face in faces.values()]
    if any(width * height > limits.IMAGE_PIXELS for width, height in sizes):
        limit = f"{limits.IMAGE_PIXELS // 10**6} megapixels"
        message = f"at {dpi} dpi, a PNG of {component.id} would pass the limit of {limit}"
        job.problems.error(component.place, f"{message}; lower the dpi, or skip it")
    # Nothing will be kept after an error, and this is the slow part.
    if not job.problems.count("error"):
        images = write_pngs(list(faces.values()), dpi, quality_of(job, dpi))
        images = job.proof.options.tracked(f"Writing {component.title}", images, len(faces))
        for name, image, size in zip(faces, images, sizes, strict=True):
            yield File(name, image, partial(check_png, size=size, dpi=dpi), component.place)
