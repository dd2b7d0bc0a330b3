"""A game checked, drawn and imposed: all of a build but the writing."""

from __future__ import annotations

from dataclasses import dataclass

from punchboard.builder.cache.faces import load_faces
from punchboard.builder.options import Options, selected_rows
from punchboard.drawing.cutout import Cutout
from punchboard.lint.checks import check_prints
from punchboard.model import limits
from punchboard.model.cache import Cache
from punchboard.model.game import Component, Game
from punchboard.model.lengths import INCH
from punchboard.model.problems import Fault, Problems
from punchboard.model.settings import PrintSettings
from punchboard.pieces.studio import Studio
from punchboard.pieces.workshop import Workshop
from punchboard.read.files import Files
from punchboard.read.translations import read_translation, translated_languages
from punchboard.rules.checks import check_content
from punchboard.sheets.sections import PrintSection, section_of
from punchboard.world.translator import Translator

PNG_BLEED = INCH / 8
PNG_DPI = 300


@dataclass
class Proof:
    """Ready to write, if it passes."""

    game: Game
    options: Options
    settings: PrintSettings
    problems: Problems
    studio: Studio
    cutouts: dict[Component, list[Cutout]]
    sections: list[PrintSection]

    @property
    def cache(self) -> Cache:
        return self.studio.recall.cache

    @property
    def passes(self) -> bool:
        stopping = ("error", "warning") if self.options.strict else ("error",)
        return not any(p.level in stopping and not p.accepted for p in self.problems)


def make_proof(game: Game, options: Options, *, list_texts: bool = False) -> Proof:
    """`list_texts` gives the studio a translator even if there is nothing to translate into."""
    settings = options.settings_for(game)
    selection = selected_rows(game, options.only)
    problems = Problems(game.problems)
    check_content(game, problems)

    files, translator = Files(game.folders), None
    with problems.catching(game.place):
        if options.lang or list_texts or translated_languages(files):
            entries = read_translation(files, options.lang, problems) if options.lang else {}
            translator = Translator(game, entries, options.lang or "en")

    store = options.store_for(game.name)
    # Faces are drawn once, with enough bleed for every file that may be written from them.
    studio = Studio(
        game,
        problems,
        bleed=max(PNG_BLEED, settings.bleed or 0),
        low_ink=options.low_ink,
        translator=translator,
        parsed=store.parsed if store else None,
    )
    if store:
        load_faces(store, studio)
    workshop = Workshop(studio)
    cutouts: dict[Component, list[Cutout]] = {component: [] for component in selection}
    pieces = [(component, row) for component, rows in selection.items() for row in rows]
    earlier_errors = problems.count("error")
    for component, row in options.tracked("Drawing", pieces, len(pieces)):
        cutouts[component] += workshop.cutouts(component, row)
    are_finished = problems.count("error") == earlier_errors

    _check_labels(studio)
    for family in studio.fonts.borrowed():
        message = f"this draft uses the system's font '{family}'; to keep it, copy it into fonts/"
        problems.warning(game.place, message)
    if translator:
        _check_translations(translator, studio, files, options)
    cache = studio.recall.cache
    check_prints(game, cutouts, problems, cache, low_ink=options.low_ink, are_finished=are_finished)

    sections = []
    for component, made in cutouts.items():
        if not component.rows:
            problems.warning(
                component.place, f"{component.id} has no rows, so nothing is printed for it"
            )
        if made and options.home_sheets:
            with problems.catching(component.place):
                sections.append(section_of(component, made, settings))
            if "png" in options.formats:
                _require_png_size(component, made, problems)
    if not any(cutouts.values()) and not problems.count("error"):
        problems.error(game.place, "there is nothing to print: no printed component has any copies")
    return Proof(game, options, settings, problems, studio, cutouts, sections)


def _check_translations(
    translator: Translator, studio: Studio, files: Files, options: Options
) -> None:
    from punchboard.builder.translating import note_translations, report_translation

    if options.lang:
        report_translation(translator, studio.icons, not options.only, studio.problems)
    elif not options.only:
        note_translations(translator, files, studio.problems)


def _check_labels(studio: Studio) -> None:
    """Titles are printed on the sheets' labels and the first page."""
    game, problems = studio.game, studio.problems
    labels = {game.place: game.title}
    labels |= {c.place: f"{c.title} {c.stock} {c.note}" for c in game.components.values()}
    for place, text in labels.items():
        found: list[Fault] = []
        studio.typesetter.require_glyphs(text, found.append)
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
