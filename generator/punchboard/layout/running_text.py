"""What styles, symbols and keywords mean in one text of a template or a rule book."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from punchboard.expressions.blame import blamed
from punchboard.expressions.keywords import KeywordUse
from punchboard.layout.element import Job, PropertyFault
from punchboard.layout.rehearsed import Reminders
from punchboard.layout.symbol_art import TextSite, setting_of, symbol_inset
from punchboard.layout.type_style import RUN_KEYS, TypeStyle, run_value
from punchboard.layout.typesetter import Report
from punchboard.model.colours import parse_colour
from punchboard.model.problems import Fault, located
from punchboard.model.values import Value, is_empty
from punchboard.text.markup import MarkedSpan, parse_markup
from punchboard.text.runs import Inset, RunStyle
from punchboard.text.shaping import BOLD, Paragraph
from punchboard.text.symbols import SymbolUse
from punchboard.text.terms import STYLE_MARK, with_terms

# A template's style of the same name adds to these.
_OWN_STYLES = {
    "keyword": RunStyle(weight=BOLD),
    "reminder": RunStyle(italic=True),
    "flavour": RunStyle(italic=True),
}


class RunningText:
    """A `text.terms.Terms`. `size` is the text's, before it shrinks."""

    def __init__(
        self,
        setting: TextSite,
        size: float,
        report: Report,
        warn: Callable[[str], None],
        reminders: Reminders | None = None,
    ) -> None:
        self._setting = setting
        self._world = setting.painter.world
        self._size = size
        self._report = report
        self._warn = warn
        self._reminders = reminders
        self.symbols = self._world.vocabulary.symbols
        self.keywords = self._world.vocabulary.keywords

    def spans(self, text: str, *, keywords: bool) -> list[MarkedSpan]:
        marked = parse_markup(self.symbols.escaped(text), self._world.has_icon)
        return with_terms(marked, self, keywords=keywords)

    def in_style(self, name: str, spans: list[MarkedSpan]) -> list[MarkedSpan]:
        style = self.style(name) or RunStyle()
        return [span._replace(style=span.style.within(style)) for span in spans]

    def style(self, name: str) -> RunStyle | None:
        if name in self._setting.kit.styles:
            style = RunStyle(**self._style_values(name))
            return style.within(_OWN_STYLES.get(name, RunStyle()))
        with suppress(Fault):
            colour = None if name in _OWN_STYLES else parse_colour(name)
            if colour and colour.alpha:
                return RunStyle(colour=colour, icon_colour=colour)
        return _OWN_STYLES.get(name)

    def inset(self, use: SymbolUse) -> Inset | None:
        try:
            return symbol_inset(self._setting, use)
        except Fault as fault:
            self._report(fault)
            return None

    def reminder(self, use: KeywordUse) -> list[MarkedSpan]:
        if self._reminders is None:
            return []
        text = self._world.reminder(use.keyword, use.arguments)
        if not text or not self._reminders.takes(text):
            return []
        inner = RunningText(self._setting, self._size, self._report, self._warn)
        return self.in_style(
            "reminder", [MarkedSpan("("), *inner.spans(text, keywords=True), MarkedSpan(")")]
        )

    def warn(self, message: str) -> None:
        self._warn(message)

    def _style_values(self, name: str) -> dict[str, Value]:
        values = {}
        for key, formula in self._setting.kit.styles[name].items():
            with located(formula.place):
                if not is_empty(value := formula.evaluate(self._setting.scope)):
                    values[RUN_KEYS[key]] = run_value(key, value, self._size)
                if key == "font" and not is_empty(value):
                    self._world.fonts.typeface(values["family"], 400, False)
        return values


def shaped(
    job: Job,
    key: str,
    text: str,
    style: TypeStyle,
    reminders: Reminders | None = None,
    *,
    quietly: bool,
) -> list[Paragraph]:
    """The text that one of an element's keys gives, with its faults reported at that key."""
    report: Report = _ignore if quietly else lambda fault: job.tolerate(PropertyFault(key, fault))
    words, is_flavour = job.world.vocabulary, key == "flavour"
    has_terms = style.markup and (words.has_terms or STYLE_MARK in text)
    if not (has_terms or is_flavour):
        return job.typesetter.shape(text, style, report)
    warn = _ignore if quietly else partial(warn_at, job, key)
    terms = RunningText(setting_of(job), job["size"], report, warn, reminders)
    keywords = not _is_a_name(job, key) if style.keywords is None else style.keywords
    spans = terms.spans(text, keywords=keywords and not is_flavour) if has_terms else None
    spans = job.typesetter.spans(text, style) if spans is None else spans
    return job.typesetter.shape(
        terms.in_style("flavour", spans) if is_flavour else spans, style, report
    )


def warn_at(job: Job, key: str, message: str) -> None:
    """At the key, or at the cell of the row that it reads."""
    element = job.element
    names = element.formulas[key].names if key in element.formulas else ()
    written_at = element.places.get(key, element.place)
    job.world.report("warning", *blamed(Fault(message), job.scope, names, written_at))


def _is_a_name(job: Job, key: str) -> bool:
    """A card called Flying Carpet does not fly."""
    formula = job.element.formulas.get(key)
    fields = {job.scope.field_behind([name]) for name in formula.names} if formula else set()
    return fields - {None} == {"name"}


def _ignore(_: object) -> None:
    pass
