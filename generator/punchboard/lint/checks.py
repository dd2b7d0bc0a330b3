"""Every check on a game's drawings."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.digest import Digests
from punchboard.drawing.nodes import Drawing
from punchboard.drawing.paths import Path
from punchboard.drawing.traversal import is_blank
from punchboard.lint.bleed import Bleed
from punchboard.lint.colour_cues import ColourCues
from punchboard.lint.contrast import Contrast
from punchboard.lint.decks import DrawnDeck, differing_backs, same_faces
from punchboard.lint.faces import Face, Survey, edges, sides
from punchboard.lint.findings import Findings, Flaw
from punchboard.lint.hidden.check import Hidden
from punchboard.lint.looks import alike_in_form
from punchboard.lint.margins import Margins
from punchboard.lint.overlaps import Overlaps
from punchboard.lint.resolution import Resolution
from punchboard.lint.settings import Setting, read_settings
from punchboard.lint.small_text import small_text
from punchboard.lint.stacks import PiledUp
from punchboard.model.cache import Cache
from punchboard.model.game import Component, Game, Row
from punchboard.model.problems import Problems

FaceCheck = Callable[[Face], Iterable[Flaw]]
DeckCheck = Callable[[DrawnDeck], Iterable[tuple[Row, Flaw]]]

# Each is made anew for a game, since it remembers the items that it has judged.
_FACE_CHECKS: Mapping[str, Callable[[Survey], FaceCheck]] = {
    "margin": Margins,
    "small_text": lambda _: small_text,
    "overlap": Overlaps,
    "hidden": Hidden,
    "contrast": Contrast,
    "resolution": lambda _: Resolution(),
    "bleed": Bleed,
}
_DECK_CHECKS: Mapping[str, Callable[[Cache], DeckCheck]] = {
    "backs": lambda _: differing_backs,
    "same_face": lambda _: same_faces,
    "colour_blind": ColourCues,
}
CHECK_NAMES = (*_FACE_CHECKS, *_DECK_CHECKS)

# An element with an error is left out or crammed in, and these checks would only echo that error.
_NEED_FINISHED_FACES = ("small_text", "hidden", *_DECK_CHECKS)
_PILED_UP = Flaw(
    None,
    "so much is piled on one spot that this face and those after it are not checked",
    "give each repeat of an element its own place",
)


def check_prints(
    game: Game,
    cutouts: Mapping[Component, Sequence[Cutout]],
    problems: Problems,
    cache: Cache,
    *,
    low_ink: bool,
    are_finished: bool,
) -> None:
    """`cutouts` holds only the pieces that were asked for."""
    waiting = {} if are_finished else dict.fromkeys(_NEED_FINISHED_FACES, Setting(False))
    usual = dict.fromkeys(CHECK_NAMES, Setting())
    usual |= read_settings(game.checks, CHECK_NAMES, problems)
    survey = Survey()
    face_checks = {name: make(survey) for name, make in _FACE_CHECKS.items()}
    for component in game.components.values():
        settings = usual | read_settings(component.checks, CHECK_NAMES, problems) | waiting
        made = cutouts.get(component, ())
        findings = Findings(component, low_ink=low_ink)
        chosen = {name: check for name, check in face_checks.items() if settings[name].is_on}
        _check_faces(made, chosen, survey, cache, findings)
        names = [name for name in _DECK_CHECKS if settings[name].is_on]
        _check_deck(component, made, names, cache, findings)
        findings.report(settings, problems)


def _check_faces(
    cutouts: Sequence[Cutout],
    checks: Mapping[str, FaceCheck],
    survey: Survey,
    cache: Cache,
    findings: Findings,
) -> None:
    judged: dict[Drawing, list[tuple[str, Flaw]]] = {}
    names = " ".join(checks)
    for cutout in cutouts if checks else ():
        for side, drawing in sides(cutout):
            if drawing not in judged:
                outline, creases = edges(cutout, drawing)
                form = cutout.shape, outline and outline.key, creases and creases.key
                judge = partial(_flaws, checks, survey, drawing, cutout.shape, outline, creases)
                judged[drawing] = cache.of(("flaws", drawing.art, names, *form), judge)
            for name, flaw in judged[drawing]:
                findings.add(name, flaw, cutout.row, side)
                if flaw == _PILED_UP:
                    return


def _flaws(
    checks: Mapping[str, FaceCheck],
    survey: Survey,
    drawing: Drawing,
    shape: str,
    outline: Path | None,
    creases: Path | None,
) -> list[tuple[str, Flaw]]:
    face = Face(drawing, survey.scenes.of(drawing), shape, outline, creases)
    flaws = []
    for name, check in checks.items():
        try:
            flaws += [(name, flaw) for flaw in check(face)]
        except PiledUp:
            return [(name, _PILED_UP)]
    return flaws


def _check_deck(
    component: Component,
    cutouts: Sequence[Cutout],
    names: list[str],
    cache: Cache,
    findings: Findings,
) -> None:
    pieces = [cutout for cutout in cutouts if not cutout.name]
    if len(pieces) < 2 or component.kind == "booklet" or not names:
        return
    drawn = (cutout for cutout in pieces if not is_blank(cutout.front.art))
    deck = DrawnDeck(component, pieces, alike_in_form(drawn, cache), Digests(cache=cache))
    for name in names:
        for row, flaw in _DECK_CHECKS[name](cache)(deck):
            findings.add(name, flaw, row)
