"""A cutting machine: sheets to print at home, and the lines to cut and score on each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from punchboard.drawing.nodes import Drawing, Group, Guides, Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, polyline, rectangle
from punchboard.exporters.cutting.files import CutLayer, check_cuts, dxf_of, svg_of
from punchboard.exporters.cutting.paths import Polyline, cuts_of, cuts_within, drawn_once, within
from punchboard.exporters.job import ExportJob, OrderLine
from punchboard.exporters.keys import margin
from punchboard.exporters.measures import guides_of
from punchboard.exporters.preflight.images import check_svg
from punchboard.exporters.preflight.pdfs import check_pdf
from punchboard.exporters.quality import quality_of
from punchboard.exporters.target import File, Target
from punchboard.impose.edges import OUTER_BLEED
from punchboard.impose.imposition import fits_a_sheet
from punchboard.impose.sheets import Page
from punchboard.model.colours import BLACK, parse_colour
from punchboard.model.game import Component
from punchboard.model.geometry import Box
from punchboard.model.lengths import millimetres
from punchboard.model.problems import Fault
from punchboard.model.settings import PRINT_KEYS, Paper, PrintSettings
from punchboard.model.sizes import Size
from punchboard.model.values import as_flag
from punchboard.model.wording import counted, listed
from punchboard.sheets.advice import ranges
from punchboard.sheets.lots import as_printed, whole_lot
from punchboard.sheets.sections import PrintSection, sections_of
from punchboard.sheets.sheet_art import LABEL, SheetArt
from punchboard.write.pdf.document import PdfPage, write_pdf

_SQUARE_MM = 5.0
_ARM_MM = 20.0
_ARM = Stroke(BLACK, 0.5)
# Art nearer than this to a mark upsets the sensor.
_CLEAR_MM = 1.0


def _files(job: ExportJob) -> Iterator[File]:
    printing, lots = _printing(job), []
    for component, cutouts in job.each():
        with job.problems.catching(component.place):
            lots.append(whole_lot(component, cutouts, printing))
    art = SheetArt(job.proof.faces.typesetter, printing.paper.size)
    if job.settings["marks"]:
        job.remarks += _settings_to_type(printing.paper, job.settings["mark_inset"])
    for section in sections_of(lots, printing):
        yield from _section_files(job, section, printing, art)


def _section_files(
    job: ExportJob, section: PrintSection, printing: PrintSettings, art: SheetArt
) -> Iterator[File]:
    """Components that share sheets are in the folder of the first of them."""
    settings, paper = job.settings, printing.paper.size
    marks = _marks(paper, settings["mark_inset"]) if settings["marks"] else []
    folder = job.folder_of(next(iter(section.holdings)))
    pages = []
    for index, (front, back) in enumerate(section.sheets):
        name = f"{folder}/sheet-{index + 1:02d}"
        label = f"{job.game.title} · {name} · {section.contents(index)}"
        printed = _printed(job, art, front, section, label, marks)
        pages.append(printed)
        if section.is_two_sided:
            pages.append(_printed(job, art, back, section, label, []) if back else art.blank())
        cuts, scores = _lines(front, section)
        layers = [
            CutLayer("marks", BLACK, marks),
            CutLayer("score", settings["score_color"], scores),
            CutLayer("cut", settings["cut_color"], cuts),
        ]
        svg = svg_of(layers, paper, settings["line_width"])
        yield File(f"{name}.svg", svg, partial(check_svg, size=paper))
        yield File(f"{name}.dxf", dxf_of(layers, paper), partial(check_cuts, svg=svg))
        guides = Guides(Path.joined(map(polyline, cuts)), tuple(map(polyline, scores)))
        job.sheets[name] = replace(printed, guides=guides)
    flip = printing.flip if section.is_two_sided else None
    title = f"{job.game.title}: {listed(component.title for component in section.holdings)}"
    pdf = write_pdf(map(PdfPage, pages), title, flip, quality=quality_of(job))
    yield File(f"{folder}/print.pdf", pdf, check_pdf)
    sides = f"both sides, turned on the {flip} edge" if flip else "one side"
    for component, sheets in section.holdings.items():
        if marks:
            _note_cost_of_marks(job, component, section, printing)
        made_as = f"{counted(len(sheets), 'sheet')} of {component.stock}; {sides}"
        if len(section.holdings) > 1:
            made_as += f"; shared, on sheet {ranges((index + 1 for index in sheets), '-')}"
        job.order.append(
            OrderLine(component.title, component.total, printing.paper.name, made_as, f"{folder}/")
        )


def _printing(job: ExportJob) -> PrintSettings:
    """A build's own settings, with room for the marks. A machine cannot cut a sheet once folded."""
    usual, settings = job.proof.settings, job.settings
    paper = settings["paper"] or usual.paper
    if paper.is_piece:
        raise Fault("a cutter needs sheets of paper, not `paper: piece`; give it one, such as a4")
    usual = replace(usual, paper=paper, layout="duplex" if usual.layout == "fold" else usual.layout)
    if not settings["marks"]:
        return usual
    # The open driver keeps a square clear inside each mark's corner, as large as an arm is long.
    inset = settings["mark_inset"]
    return replace(
        usual,
        margin=max(usual.margin, inset + _SQUARE_MM + _CLEAR_MM),
        clear_corners=inset + _ARM_MM + OUTER_BLEED,
    )


def _settings_to_type(paper: Paper, inset: float) -> list[str]:
    across, down = (millimetres(side - 2 * inset) for side in paper.size)
    edge = millimetres(inset)
    return [
        f"In Silhouette Studio, set the page to {paper.size} and the registration marks to Type 1, "
        f"with length {_ARM_MM:g} mm, thickness {_ARM.width:g} mm and every inset {edge} mm.",
        f"In inkscape-silhouette, the marks are {edge} mm from the left and from the top, "
        f"and {across} mm apart across the page and {down} mm down it.",
    ]


def _note_cost_of_marks(
    job: ExportJob, component: Component, section: PrintSection, printing: PrintSettings
) -> None:
    unmarked = replace(printing, margin=job.proof.settings.margin, clear_corners=0)
    cutouts, scale = as_printed(component, job.components[component], unmarked)
    is_whole = all(fits_a_sheet(cutout.front.size, cutout.shape, unmarked) for cutout in cutouts)
    if is_whole and (
        section.is_tiled(component)
        or len(section.cutouts_of(component)) > len(cutouts) + component.spares
    ):
        cost = "is split over several sheets"
    elif section.scale < scale:
        cost = f"is shrunk to {section.scale:.0%}"
    else:
        return
    job.problems.note(
        component.place,
        f"{component.id} {cost} to keep clear of the registration marks; to avoid that, "
        "give a larger --paper, or `export: {cutter: {marks: no}}`",
    )


def _marks(paper: Size, inset: float) -> list[Polyline]:
    """A square at the top left, then an L at the top right and at the bottom left."""
    left, top, right, bottom = inset, inset, paper.width - inset, paper.height - inset
    return [
        *rectangle(Box(left, top, _SQUARE_MM, _SQUARE_MM)).polylines,
        [(right - _ARM_MM, top), (right, top), (right, top + _ARM_MM)],
        [(left, bottom - _ARM_MM), (left, bottom), (left + _ARM_MM, bottom)],
    ]


def _printed(
    job: ExportJob,
    art: SheetArt,
    page: Page,
    section: PrintSection,
    label: str,
    marks: list[Polyline],
) -> Drawing:
    if not job.settings["marks"]:
        return art.page(page, section, label)
    # Crop marks and the ruler would be taken for registration marks.
    sheet = art.page(replace(page, marks=[], ticks=[], band=None), section, label)
    items: list[Item] = [sheet.art]
    if marks:
        square, *arms = map(polyline, marks)
        items += [Shape(square, BLACK), Shape(Path.joined(arms), None, _ARM)]
        inset = job.settings["mark_inset"]
        box = Box(inset + _ARM_MM, inset - 2, sheet.size.width - 2 * (inset + _ARM_MM), 4)
        if box.width > _ARM_MM:
            items += job.proof.faces.typesetter.caption(label, LABEL, box, "center")
    return replace(sheet, art=Group(tuple(items)))


def _lines(page: Page, section: PrintSection) -> tuple[list[Polyline], list[Polyline]]:
    """To cut, and to score."""
    cuts: list[Polyline] = []
    scores: list[Polyline] = []
    for placement in page.placements:
        face, window = section.cutouts[placement.key].front, placement.window
        guides = guides_of(face)
        folds = [line for fold in guides.folds for line in fold.polylines]
        if section.owners[placement.key].kind == "booklet":
            folds = [[(face.size.width / 2, 0), (face.size.width / 2, face.size.height)]]
        edges = cuts_within(guides, window) if page.tile else cuts_of(guides)
        for lines, found in ((cuts, edges), (scores, within(folds, window))):
            lines += [[placement.matrix.point(*point) for point in line] for line in found]
    return drawn_once(cuts), drawn_once(scores)


TARGET = Target(
    "a cutting machine",
    _files,
    settings={
        "paper": PRINT_KEYS["paper"],
        "marks": as_flag,
        "mark_inset": margin,
        "cut_color": parse_colour,
        "score_color": parse_colour,
        "line_width": margin,
        "max_dpi": PRINT_KEYS["max_dpi"],
    },
)
