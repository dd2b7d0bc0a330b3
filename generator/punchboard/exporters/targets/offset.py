"""An offset manufacturer: PDF/X for every component, die lines, and a parts list for a quote."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from punchboard.exporters.factory.making import Factory
from punchboard.exporters.factory.parts_list import parts_list
from punchboard.exporters.factory.punchboards import Piece, is_punched, pieces_of, punchboards
from punchboard.exporters.job import Job, Line
from punchboard.exporters.preflight.box import Part, Solid, check_fit
from punchboard.exporters.preflight.dies import check_die_spacing
from punchboard.exporters.press import COLOUR_SETTINGS, Press
from punchboard.exporters.products import FOLDS, is_two_piece
from punchboard.exporters.settings import margin
from punchboard.exporters.target import File, Target
from punchboard.layout.properties import integer
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size, parse_sides, parse_size
from punchboard.model.source import one_of
from punchboard.model.values import Value, as_text
from punchboard.model.wording import listed
from punchboard.write.pdf.press import X1A, X4

_STANDARDS = {"x-1a": X1A, "x-4": X4}


def _files(job: Job) -> Iterator[File]:
    settings = job.settings
    press = Press(job, _STANDARDS.get(settings["standard"]))
    factory = Factory(job, press)
    size = settings["punchboard"] or _punchboard_size(job, factory)
    pieces: list[Piece] = []
    for component, cutouts in job.each():
        choice = settings.choices[component]
        if choice.others.get("size") and not is_two_piece(cutouts):
            job.problems.error(choice.place, "only a two-piece box takes another 'size' here")
        if choice.others.get("folds") and component.kind != "board":
            job.problems.error(choice.place, "only a board takes 'folds'")
        if is_punched(component):
            pieces += pieces_of(job, press, component, size)
            if component.kind == "standee":
                job.buy(component, "plastic stand", f"{component.title}: stands")
        else:
            yield from factory.files(component)
    if pieces:
        yield from _punchboards(job, press, factory, pieces, size)
    if box := factory.box:
        remedy = "give it a larger `size` under its `export: {offset: ...}`"
        check_fit(job, box, factory.inside(box), factory.parts, settings["clearance"], remedy)
    press.finish()
    yield File("parts-list.csv", parts_list(job.order))


def _punchboard_size(job: Job, factory: Factory) -> Size:
    if factory.box is None:
        return Size(*job.settings["largest_flat"])
    return Size(*(max(1.0, n - job.settings["clearance"]) for n in factory.inside(factory.box)[:2]))


def _punchboards(
    job: Job, press: Press, factory: Factory, pieces: Sequence[Piece], size: Size
) -> Iterator[File]:
    gap = job.settings["die_gap"]
    boards = punchboards(pieces, size, gap, job.settings["bleed"])
    sides = [side for board in boards for side in (board.front, board.back)]
    art = press.file("punchboards/art.pdf", sides, None)
    dies = factory.die_lines(
        "punchboards/art", list({b.die: b.front for b in boards}.values()), None
    )
    for check, fault in check_die_spacing(dies.data, gap).items():
        job.judge(check, job.game.place, fault and f"{dies.name} {fault}")
    for number, board in enumerate(boards, 1):
        holds = listed(f"{component.title} ({count})" for component, count in board.holds.items())
        made_as = f"{factory.greyboard}, die {board.die}; holds {holds}"
        where = f"{art.name} pages {2 * number - 1} and {2 * number}, {dies.name} page {board.die}"
        job.order.append(Line(f"Punchboard {number}", 1, str(size), made_as, where))
        job.sheets[f"Punchboard {number}"] = board.front
    factory.parts.append(Part("a punchboard", (*size, job.settings["thickness"]), len(boards)))
    yield from (art, dies)


def _inside(value: Value) -> Solid:
    sides = parse_sides(value)
    if len(sides) != 3:
        raise Fault("a box's size is [width, height, depth], measured inside")
    return sides[0], sides[1], sides[2]


TARGET = Target(
    "an offset manufacturer",
    _files,
    {
        **dict.fromkeys(("bleed", "safe", "wrap", "back_inset", "thickness", "clearance"), margin),
        **dict.fromkeys(("die_gap", "smallest_token", "shortest_edge", "pivot"), margin),
        **dict.fromkeys(("punchboard", "largest_flat", "largest_board"), parse_size),
        **dict.fromkeys(("cut_name", "crease_name", "card_stock", "paper_stock"), as_text),
        "picture_dpi": integer(0, 2400),
        "standard": one_of(*_STANDARDS),
        **COLOUR_SETTINGS,
    },
    {"size": _inside, "folds": one_of(*FOLDS)},
)
