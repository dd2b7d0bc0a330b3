"""What a translation lacks."""

from __future__ import annotations

import re
from collections.abc import Mapping

from punchboard.art.icons import IconLibrary
from punchboard.model.problems import Place, Problems
from punchboard.model.wording import counted, listed, nearest, quoted
from punchboard.read.files import Files
from punchboard.read.translations import TranslationEntry, read_translation, translated_languages
from punchboard.text.markup import parse_markup
from punchboard.world.translator import Translator

_EXPRESSION = re.compile(r"\{\{\s*([\w.]+)\s*\}\}")


def report_translation(
    translator: Translator, icons: IconLibrary, is_whole: bool, problems: Problems
) -> None:
    """`is_whole` says that every piece was drawn, so an entry that nothing asked for is unused."""
    wanted, entries, code = translator.wanted, translator.entries, translator.code
    for source, earlier in untranslated(wanted, entries).items():
        state = f"has no {code} translation"
        if earlier and is_whole:
            state = f"has changed since it was translated at {entries[earlier].place}"
        problems.warning(wanted[source], f"{quoted(source)} {state}, so it prints as it is")
    for source, (translation, place) in entries.items():
        for span in parse_markup(translation, icons.has) if source in wanted else ():
            if span.is_icon and not icons.has(span.text):
                problems.warning(
                    place, f"{icons.unknown(span.text)} (icons' names are not translated)"
                )
        lost = set(_EXPRESSION.findall(source)) - set(re.findall(r"[\w.]+", translation))
        if source in wanted and translation and lost:
            names = listed(f"{{{{ {name} }}}}" for name in sorted(lost))
            problems.warning(place, f"this leaves out {names}, so a change would not reach it")


def note_translations(translator: Translator, files: Files, problems: Problems) -> None:
    """For a build in the game's own language: a line for each that has fallen behind."""
    for code in translated_languages(files):
        entries = read_translation(files, code, Problems())
        if behind := untranslated(translator.wanted, entries):
            changed = sum(earlier is not None for earlier in behind.values())
            problems.note(
                Place(f"translations/{code}.yaml"),
                f"{counted(len(behind) - changed, 'text')} missing and {changed} out of date; "
                f"`punchboard check --lang {code}` lists them",
            )


def untranslated(
    wanted: Mapping[str, Place], entries: Mapping[str, TranslationEntry]
) -> dict[str, str | None]:
    """Each source with no translation, and the translated source that it seems to have replaced."""
    unused = [s for s, entry in entries.items() if s not in wanted and entry.translation]
    missing = (s for s in wanted if s not in entries or not entries[s].translation)
    return {source: nearest(source, unused) if unused else None for source in missing}
