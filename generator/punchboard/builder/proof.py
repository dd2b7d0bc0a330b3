"""A game checked, drawn and imposed: all of a build but the writing."""

from __future__ import annotations

from dataclasses import dataclass

from punchboard.builder.options import Options, selected_rows
from punchboard.builder.translating import note_translations, report_translation
from punchboard.drawing.cutout import Cutout
from punchboard.lint.checks import check_prints
from punchboard.model import limits
from punchboard.model.cache import Cache, Caches
from punchboard.model.game import Component, Game
from punchboard.model.lengths import INCH
from punchboard.model.problems import Fault, Problems, UsageError
from punchboard.model.settings import PrintSettings
from punchboard.pieces.faces import FaceRenderer
from punchboard.pieces.renderer import PieceRenderer
from punchboard.read.files import Files
from punchboard.read.translations import read_translation, translated_languages
from punchboard.rules.checks import check_content
from punchboard.sheets.lots import Lot, whole_lot
from punchboard.sheets.sections import PrintSection, sections_of
from punchboard.world.translator import Translation, Translator
from punchboard.world.world import RenderSettings

PNG_BLEED = INCH / 8
PNG_DPI = 300


@dataclass
class Proof:
    """Ready to write, if it passes."""

    game: Game
    options: Options
    settings: PrintSettings
    problems: Problems
    faces: FaceRenderer
    cutouts: dict[Component, list[Cutout]]
    lots: list[Lot]
    sections: list[PrintSection]
    caches: Caches

    @property
    def cache(self) -> Cache:
        return self.caches.drawn

    @property
    def reusable_caches(self) -> Caches:
        # Nothing would tell when the system's fonts change.
        if self.faces.world.fonts.has_looked_at_system:
            return Caches(parsed=self.caches.parsed)
        return self.caches

    @property
    def passes(self) -> bool:
        stopping = ("error", "warning") if self.options.strict else ("error",)
        return not any(p.level in stopping and not p.accepted for p in self.problems)


def make_proof(game: Game, options: Options, *, list_texts: bool = False) -> Proof:
    """`list_texts` makes a translator even if there is nothing to translate into."""
    if options.essentials and "pdf" not in options.formats:
        raise UsageError("--essentials writes essentials.pdf, so --to must include pdf")
    settings = options.settings_for(game)
    selection = selected_rows(game, options.only)
    problems = Problems(game.problems)
    check_content(game, problems)

    files, translation = Files(game.folders), None
    with problems.catching(game.place):
        if options.lang or list_texts or translated_languages(files):
            entries = read_translation(files, options.lang, problems) if options.lang else {}
            translation = Translation(options.lang or "en", entries)

    store = options.store_for(game.name)
    caches = store.caches if store else options.caches or Caches()
    # Faces are drawn once, with enough bleed for every file that may be written from them.
    bleed = max(PNG_BLEED, settings.bleed or 0)
    renderer = PieceRenderer(
        game, RenderSettings(bleed, options.low_ink, translation), problems, caches
    )
    faces = renderer.faces
    if store:
        store.load_drawings(faces.world.fonts)
    cutouts: dict[Component, list[Cutout]] = {component: [] for component in selection}
    pieces = [(component, row) for component, rows in selection.items() for row in rows]
    earlier_errors = problems.count("error")
    for component, row in options.tracked("Drawing", pieces, len(pieces)):
        cutouts[component] += renderer.cutouts(component, row)
    are_finished = problems.count("error") == earlier_errors

    _check_labels(faces)
    for family in faces.world.fonts.borrowed():
        message = f"this draft uses the system's font '{family}'; to keep it, copy it into fonts/"
        problems.warning(game.place, message)
    if translator := faces.world.translator:
        _check_translations(translator, faces, files, options)
    check_prints(
        game, cutouts, problems, caches.drawn, low_ink=options.low_ink, are_finished=are_finished
    )

    lots = []
    for component, made in cutouts.items():
        if not component.rows:
            problems.warning(
                component.place, f"{component.id} has no rows, so nothing is printed for it"
            )
        if made and options.home_sheets and not (options.essentials and component.is_optional):
            with problems.catching(component.place):
                lots.append(whole_lot(component, made, settings))
            if "png" in options.formats:
                _require_png_size(component, made, problems)
    if not any(cutouts.values()) and not problems.count("error"):
        problems.error(game.place, "there is nothing to print: no printed component has any copies")
    if options.essentials and not lots and not problems.count("error"):
        problems.error(
            game.place, "--essentials leaves nothing to print, since all of it is optional"
        )
    sections = sections_of(lots, settings, caches.opened)
    return Proof(game, options, settings, problems, faces, cutouts, lots, sections, caches)


def _check_translations(
    translator: Translator, faces: FaceRenderer, files: Files, options: Options
) -> None:
    if options.lang:
        report_translation(translator, faces.icons, not options.only, faces.problems)
    elif not options.only:
        note_translations(translator, files, faces.problems)


def _check_labels(faces: FaceRenderer) -> None:
    """Titles are printed on the sheets' labels and in the guide."""
    game, problems = faces.game, faces.problems
    labels = {game.place: game.title}
    labels |= {c.place: f"{c.title} {c.stock} {c.note}" for c in game.components.values()}
    for place, text in labels.items():
        found: list[Fault] = []
        faces.typesetter.require_glyphs(text, found.append)
        for fault in found:
            problems.warning(place, f"for the sheets' labels, {fault.message}")


def _require_png_size(component: Component, cutouts: list[Cutout], problems: Problems) -> None:
    for width, height in {cutout.front.size for cutout in cutouts}:
        if width * height * (PNG_DPI / INCH) ** 2 > limits.IMAGE_PIXELS:
            limit = f"{limits.IMAGE_PIXELS // 10**6} megapixels"
            problems.error(
                component.place,
                f"a PNG of {component.id} would pass the limit of {limit}; use its SVG",
            )
