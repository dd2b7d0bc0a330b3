"""`build --since`: only the copies and sheets that the box lacks, and what to take out of it."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from punchboard.builder.print_files import PrintFiles
from punchboard.builder.proof import Proof
from punchboard.builder.writing import Build
from punchboard.changes.compare import Change, compare
from punchboard.changes.leaves import leaf_name
from punchboard.changes.phrases import plain, sheet_names, title_of, whole_copies
from punchboard.changes.versions import Since, old_proof, warn_of_errors
from punchboard.drawing.cutout import Cutout
from punchboard.impose.sheets import Sheet
from punchboard.model.problems import GameError, Place, UsageError
from punchboard.model.settings import PrintSettings
from punchboard.model.values import shown
from punchboard.model.wording import quoted
from punchboard.sheets.advice import drift_advice, how_to_print, ranges
from punchboard.sheets.lots import as_printed, lot_of
from punchboard.sheets.sections import PrintSection, page_numbers, sections_of
from punchboard.system.output import OutputFolder

PDF = "reprint.pdf"
LIST = "reprint.txt"

_MOST_TELLING_FIELDS = 3
_MOST_NAMESAKES = 50


def write_reprint(proof: Proof, since: Since, output: Path) -> Build:
    """With nothing to print there is no PDF, and with nothing to do there is no list either."""
    if "pdf" not in proof.options.formats:
        raise UsageError(f"--since writes {PDF}, so --to must include pdf")
    if not proof.passes:
        raise GameError(proof.problems)
    old = old_proof(proof, since)
    warn_of_errors(old, since, proof.problems)
    if not proof.passes:
        raise GameError(proof.problems)
    changes = compare(old, proof)
    if proof.options.essentials:
        changes = [change for change in changes if not change.piece.component.is_optional]
    folder = output / proof.options.folder_name(proof.game.name)

    with proof.problems.catching(proof.game.place):
        sections = _sections(changes, proof.settings)
        tasks = [*_printing(sections, proof.settings), *_box_work(changes, proof.settings)]
        files = {PDF: PrintFiles(proof).reprint(sections)} if sections else {}
        if tasks:
            heading = plain(f"{proof.game.title}: the reprint since {os.fspath(since)}")
            files[LIST] = "\n".join([heading, "", *tasks, ""]).encode()
        written = []
        if files or folder.exists():
            destination = OutputFolder(folder, proof.problems)
            written = destination.replace(files.items(), (PDF, LIST).__contains__)
        for name in (PDF, LIST):
            if name not in files and (folder / name).exists():
                message = "this is out of date, but it was edited since it was built, so it stays"
                proof.problems.warning(Place(str(folder / name)), message)
        if not sections:
            tasks.insert(0, plain(f"Nothing to print since {os.fspath(since)}."))
        sheets = sum(len(section.sheets) for section in sections)
        return Build(folder, tuple(written), sheets, "\n".join(tasks), tuple(proof.problems))
    raise GameError(proof.problems)


def _sections(changes: list[Change], settings: PrintSettings) -> list[PrintSection]:
    to_print = [change for change in changes if change.print]
    of_row, lots = {change.piece.row: change for change in to_print}, []
    for component, group in groupby(to_print, lambda change: change.piece.component):
        made = [cutout for change in group for cutout in change.piece.cutouts]
        cutouts, scale = as_printed(component, made, settings)
        counts = {cutout: _copies(of_row[cutout.row], cutout) for cutout in cutouts}
        if any(counts.values()):
            lots.append(lot_of(component, counts, settings, scale))
    sections = []
    for section in sections_of(lots, settings):
        sheets: list[Sheet] = []
        met: Counter[tuple[Cutout, str]] = Counter()
        for sheet in section.sheets:
            cutout = section.cutouts[sheet.keys[0]]
            name = leaf_name(cutout, sheet.front)
            met[cutout, name] += 1
            if not sheet.front.tile or met[cutout, name] <= _needed(of_row[cutout.row], name):
                sheets.append(sheet)
        sections.append(replace(section, sheets=sheets))
    return [section for section in sections if section.sheets]


def _copies(change: Change, cutout: Cutout) -> int:
    """To impose. A tiled cutout is imposed whole, and its unchanged sheets are then dropped."""
    if change.sheets and cutout.name in change.sheets.cutouts:
        return change.print
    return whole_copies(change)[0]


def _needed(change: Change, sheet: str) -> int:
    is_swapped = change.sheets and sheet in change.sheets.print
    return change.print if is_swapped else whole_copies(change)[0]


def _printing(sections: list[PrintSection], settings: PrintSettings) -> Iterator[str]:
    if sections:
        yield from filter(None, (how_to_print(sections, settings), drift_advice(sections)))
    for component, numbers in page_numbers(sections).items():
        pages = f"page{'s' * (len(numbers) > 1)} {ranges(numbers, '-')}"
        yield "  " + plain(f"{component.title}: {pages}, on {component.stock}")


def _box_work(changes: list[Change], settings: PrintSettings) -> Iterator[str]:
    going = [line for change in changes for line in _to_take_out(change)]
    if going:
        yield from ("Take out of the box:", *going)
        if settings.stamp and any(change.print and change.discard for change in changes):
            yield plain(f"The new ones are stamped {settings.stamp}.")
    parts = [change for change in changes if change.piece.component.kind == "part"]
    if wanted := [change for change in parts if change.counts[1] > change.counts[0]]:
        yield "Not printed, so bring your own:"
        for change in wanted:
            yield f"  {change.counts[1] - change.counts[0]} x {title_of(change.piece)}"


def _to_take_out(change: Change) -> Iterator[str]:
    """By the name and the values that the old piece shows."""
    if not (old := change.old):
        return
    name, owner = title_of(old), plain(old.component.title)
    name = name if name == owner else f"{name} ({owner})"
    if copies := whole_copies(change)[1]:
        yield f"  {copies} x {name}{_telling(change)}"
    if change.sheets and change.sheets.discard:
        kept = min(change.counts)
        each = f", in {kept} copies" if kept > 1 else ""
        yield f"  {name}: {sheet_names(change.sheets.discard)}{each}"


def _telling(change: Change) -> str:
    """The values that tell it from others of its name, and then from its replacement."""
    assert change.old
    component, row, _, namesakes = change.old
    others = [other.fields for other in namesakes[:_MOST_NAMESAKES]]
    apart = [n for n, value in row.fields.items() if any(other.get(n) != value for other in others)]
    edited = list(change.fields) if change.new and change.looks_different else []
    # A derived field is seldom printed as it stands, and follows from the others.
    texts = {
        name: text
        for name, value in row.fields.items()
        if name not in ("id", "name", "count") and (text := shown(value))
        if name not in component.derive or name in row.places
    }
    names = [name for name in apart if name in texts][:_MOST_TELLING_FIELDS]
    names += [name for name in edited if name in texts][:_MOST_TELLING_FIELDS]
    told = [
        f"{name} {texts[name] if texts[name].isdecimal() else quoted(texts[name])}"
        for name in dict.fromkeys(names)
    ]
    return plain(f", with {', '.join(told)}") if told else ""
