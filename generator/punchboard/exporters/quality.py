"""What an export wants of its pictures."""

from __future__ import annotations

from punchboard.exporters.job import ExportJob
from punchboard.model.settings import EXPORT_DPI
from punchboard.write.pictures.quality import Quality


def quality_of(job: ExportJob, raster_dpi: int = 0) -> Quality:
    """Unless `max_dpi` is given, pictures keep all that a raster of `raster_dpi` can show."""
    return Quality(job.settings["max_dpi"] or max(EXPORT_DPI, raster_dpi))
