"""PDF/X files in CMYK, by a target's colour settings."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from punchboard.drawing.nodes import Drawing
from punchboard.exporters.job import ExportJob
from punchboard.exporters.keys import Parsers
from punchboard.exporters.preflight.pdfs import check_pdf
from punchboard.exporters.quality import quality_of
from punchboard.exporters.target import File
from punchboard.layout.properties import integer, list_of, number
from punchboard.model import limits
from punchboard.model.game import Component
from punchboard.model.inks import Inks
from punchboard.model.problems import Fault, UsageError, located
from punchboard.model.values import Value, as_flag, as_text, described
from punchboard.model.wording import counted, quoted
from punchboard.write.flatten import BuriedText, Flattener, blends
from punchboard.write.pdf.palettes import Palette, ProcessPalette
from punchboard.write.pdf.press import X1A, X4, Intent, write_press_pdf
from punchboard.write.separation import ProfileSeparation, Separation

# PDF 1.4 knows no later kind of profile.
_FIRST_NEW_PROFILE = 4


def _inks(value: Value) -> Inks:
    inks = list_of(number(0, 100))(value)
    if len(inks) != 4:
        raise Fault(f"expected four inks, such as [40, 0, 0, 100], not {described(value)}")
    return inks[0] / 100, inks[1] / 100, inks[2] / 100, inks[3] / 100


def _file(value: Value) -> str | Path:
    """A Path comes from the user's own command, and so may be anywhere."""
    return value if isinstance(value, Path) else as_text(value)


COLOUR_SETTINGS: Parsers = {
    "profile": _file,
    "condition": as_text,
    "ink_limit": number(150, 400),
    "rich_black": _inks,
    "overprint": as_flag,
    "flatten_dpi": integer(300, 1200),
}


class Press:
    def __init__(self, job: ExportJob, standard: str | None) -> None:
        """With no `standard`, it is X-4 if there is the profile that X-4 needs."""
        settings = job.settings
        self._job = job
        with located(settings.places.get("profile", job.game.place)):
            separation, self.intent = _colour(job, standard)
        self._palette = ProcessPalette(
            separation, settings["rich_black"], overprint=settings["overprint"]
        )
        is_flat = self.intent.standard == X1A
        self._flattener = Flattener(settings["flatten_dpi"], None if is_flat else blends)
        self._quality = quality_of(job, settings["flatten_dpi"])
        self._why_flat = "PDF/X-1a has no transparency" if is_flat else "inks cannot be blended"
        self._buried: dict[Component, dict[BuriedText, None]] = {}
        job.remarks.append(f"The files are {self.intent.standard}, for {self.intent.description}.")

    def face(self, component: Component, drawing: Drawing) -> Drawing:
        """As the standard allows it."""
        with located(component.place):
            flat, buried = self._flattener.flattened(drawing)
        self._buried.setdefault(component, {}).update(dict.fromkeys(buried))
        return flat

    def file(
        self,
        name: str,
        pages: Sequence[Drawing],
        component: Component | None,
        palette: Palette | None = None,
    ) -> File:
        """The pages must have been through `face`."""
        title = f"{self._job.game.title}: {name.removesuffix('.pdf')}"
        tracked = self._job.proof.options.tracked(f"Writing {name}", pages, len(pages))
        data = write_press_pdf(tracked, title, palette or self._palette, self.intent, self._quality)
        check = partial(
            check_pdf,
            pages=[(page.size, page.bleed) for page in pages],
            standard=self.intent.standard,
            ink_limit=self._job.settings["ink_limit"],
        )
        return File(name, data, check, component.place if component else None)

    def finish(self) -> None:
        for component, texts in self._buried.items():
            first, origin = next(iter(texts), (None, None))
            fault = first and (
                f"on {component.id}, {counted(len(texts), 'text')} such as {quoted(first.label)} "
                f"had to become pixels, since {self._why_flat}; draw text after "
                "whatever is see-through"
            )
            place = origin or component.place
            self._job.judge("text kept as type", place, fault or "", "warning")


def _colour(job: ExportJob, standard: str | None) -> tuple[Separation, Intent]:
    settings = job.settings
    given, condition, limit = settings["profile"], settings["condition"], settings["ink_limit"]
    how = f"ask the printer for their ICC profile (usually that of {condition})"
    if given is None:
        if standard == X4:
            message = f"PDF/X-4 must carry a profile; {how} and give it with --profile"
            raise Fault(message, settings.places["standard"])
        job.problems.warning(
            job.game.place,
            f"colours are approximate, since there is no colour profile; {how}, and give it "
            "with --profile",
        )
        return Separation(limit), Intent(X1A, condition, condition)
    try:
        files = job.proof.faces.files
        data = _users_file(given) if isinstance(given, Path) else files.read(files.find(given))
        separation = ProfileSeparation(data, Path(given).name, limit)
        if standard == X1A and separation.version >= _FIRST_NEW_PROFILE:
            raise Fault(f"PDF/X-1a cannot carry {Path(given).name}; ask for its version 2")
    except Fault as fault:
        if isinstance(given, Path):
            raise UsageError(f"--profile: {fault.message}") from None
        raise
    # The vendor's usual condition need not be what this profile describes.
    condition = condition if "condition" in settings.places else "Custom"
    return separation, Intent(standard or X4, condition, separation.description, data)


def _users_file(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Fault(f"there is no file {quoted(path)}")
        if path.stat().st_size > limits.FILE_BYTES:
            raise Fault(f"{path.name} is larger than the limit of {limits.FILE_BYTES // 10**6} MB")
        return path.read_bytes()
    except OSError as error:
        raise Fault(f"cannot read {path.name}: {error.strerror}") from None
