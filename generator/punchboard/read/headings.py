"""The headings that designers give their columns, in English, French, German and Spanish."""

from __future__ import annotations

import re
import unicodedata

PICTURE_FILE = re.compile(r"\.(png|jpe?g|webp|avif|gif|bmp|tiff?|svg)$", re.IGNORECASE)

# For each part of a card, its headings as `plain` leaves them, the surest first.
HEADINGS = {
    "name": "name nom nombre bezeichnung title titre titel titulo card carte karte carta",
    "count": "count qty quantity copies quantite qte exemplaires nbexemplaires anzahl anz menge "
    "stuckzahl stuck cantidad cant copias ejemplares duplication duplicates numberofcopies "
    "numcopies nbcopies copycount numberofcards nombredecartes nombredexemplaires "
    "numerodecopias indeck deckcount printcount howmany quant nb nombre amount",
    "text": "rulestext ruletext rules rule effect effects effecttext ability abilities "
    "abilitytext text body bodytext oracletext texte effet effets regle regles capacite "
    "regeltext regel regeln effekt fahigkeit wirkung texto efecto reglas habilidad question "
    "prompt frage pregunta description desc beschreibung descripcion",
    "flavour": "flavour flavor flavourtext flavortext lore quote snark fluff story ambiance "
    "textedambiance citation saveur stimmungstext zitat ambientacion textodeambientacion cita",
    "type": "type kind category typ kartenart categorie kategorie tipo categoria suit class classe "
    "klasse clase faction fraktion faccion family famille familie familia palo element colour "
    "color couleur farbe",
    "cost": "cost manacost energycost cout kosten coste costo price prix preis precio mana",
    "picture": "picture image art artwork illustration img pic photo imagefile imagepath "
    "imagename imageurl artfile visuel bild abbildung grafik foto imagen ilustracion",
    "icon": "icon gameicon iconname symbol emoji icone symbole picto pictogramme icono simbolo",
}
ROLES = tuple(HEADINGS)

# These may mean something else, so a game's own table has to ask for them in `columns`.
LOOSE = frozenset({
    "title", "titre", "titel", "titulo", "card", "carte", "karte", "carta", "amount", "menge",
    "nb", "stuck", "cant",
})  # fmt: skip

NOTES = ("notes", "note", "remarks", "notiz", "notizen", "remarque", "remarques", "nota", "notas")
# Columns that are about making the card, and not for its players.
_BOOKKEEPING = frozenset({
    *NOTES, "id", "tags", "status", "source", "sources", "link", "export", "print", "version",
    "quelle", "done", "ready", "printed", "include", "enabled", "frame", "back", "border",
    "background", "bg", "style", "script", "updated", "modified", "created", "dpi",
})  # fmt: skip
# And so is any column with one of these words in its heading.
_BOOKKEEPING_WORDS = frozenset({
    "comment", "comments", "commentaire", "commentaires", "kommentar", "comentarios", "todo", "url",
    "uuid", "guid", "slug", "template", "layout", "font", "fontsize", "offset", "css", "rgb",
    "filename", "approved", "reviewed", "proofread", "tested", "playtest", "playtested", "internal",
    "changelog", "dev", "designer", "wip",
})  # fmt: skip
_PARTS_OF_A_LAYOUT = ("title", "name", "text", "background", "bg", "border", "frame", "icon", "box")
_SETTINGS = ("color", "colour", "size", "scale", "align", "x", "y", "width", "height", "style")
# A column with such a heading may number the rows, or may be what the card is played for.
NUMBERS = ("number", "numero", "nummer")
# Columns that only number the rows.
_SERIAL = frozenset({
    "", "id", "no", "nr", "n", "num", "number", "numero", "nummer", "serial", "serialnumber",
    "index", "idx", "code", "ref", "row", "key", "sku", "collectornumber", "setnumber", "cardid",
    "cardno", "cardnr",
})  # fmt: skip
# The words of which a longer heading for the number of copies is made.
COPIES = frozenset({
    "copies", "qty", "quantity", "duplicates", "exemplaires", "quantite", "qte", "anzahl",
    "exemplare", "kopien", "copias", "ejemplares", "cantidad",
})  # fmt: skip
_HOW_MANY = frozenset({*NUMBERS, "no", "nr", "n", "num", "nb", "nombre", "amount", "many", "total"})
_CARDS = frozenset({"cards", "cartes", "karten", "cartas"})
_DECK = frozenset({"deck", "pack", "box", "game", "print", "paquet", "jeu", "stapel", "mazo"})
_WITHIN = frozenset({"in", "per", "to", "dans", "par", "im", "pro", "en", "por"})
_SMALL_WORDS = frozenset({
    "of", "the", "a", "each", "this", "for", "how", "card", "needed", "de", "d", "le", "der", "el",
})  # fmt: skip

_WORDS = {role: words.split() for role, words in HEADINGS.items()}
_ROLE_OF = {word: role for role, words in reversed(_WORDS.items()) for word in words}
_OF_THE_CARD = re.compile(r"^(card|karten)(?=.{3})|(?<=.{3})(ofcard|del?a?cart[ae]|derkarte)$")
# In `maxHP`, `AtEnd` and `VPBonus`, but not in `PvP` or `NPCs`.
WORD_BREAK = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Za-z]{2})(?=[A-Z][a-z]{2})|[_{}]+")
_LONGEST = 40


def plain(heading: str) -> str:
    """Without case, accents, punctuation or the word "card": `Coût de la carte` gives `cout`."""
    letters = unicodedata.normalize("NFKD", heading.partition("(")[0][:_LONGEST].casefold())
    word = "".join(filter(str.isalnum, letters))
    return word if word in _ROLE_OF else _OF_THE_CARD.sub("", word)


def role_of(heading: str) -> str | None:
    return _ROLE_OF.get(plain(heading)) if len(heading) <= _LONGEST else None


def headed_as(role: str, headings: list[str]) -> list[str]:
    """Those that may play this part, the surest first."""
    words = _WORDS[role]
    found = [heading for heading in headings if plain(heading) in words]
    return sorted(found, key=lambda heading: (heading != role, words.index(plain(heading))))


def words_in(heading: str) -> list[str]:
    """`gearImage2` gives `gear` and `image`."""
    return [plain(word) for word in re.findall(r"[^\W\d_]+", WORD_BREAK.sub(" ", heading[:100]))]


def hinted_role(heading: str) -> str | None:
    """The part that a longer heading ends by naming, as `Gear Image` and `Text 2` do."""
    words = words_in(heading.partition("(")[0])
    return role_of(heading) or role_of("".join(words)) or (role_of(words[-1]) if words else None)


def asks_how_many(heading: str) -> bool:
    """`# of copies`, `No. of cards` and `Cards per deck` do. `Card no.` and `Max copies` do not."""
    words = {*words_in(heading.partition("(")[0].replace("#", " no "))} - _SMALL_WORDS
    if not words <= {*COPIES, *_HOW_MANY, *_CARDS, *_DECK, *_WITHIN, "count"}:
        return False
    is_in_a_deck = bool(words & _WITHIN and words & _DECK)
    is_of_cards = bool(words & _CARDS and words & {*_HOW_MANY, "count"})
    return bool(words & COPIES) or is_of_cards or is_in_a_deck


def is_bookkeeping(heading: str) -> bool:
    """Other tools start their own columns with a sign, as in `@template`."""
    words = words_in(heading)
    about_art = len(words) > 1 and role_of(words[0]) == "picture"  # `Art brief`, `Art status`
    return (
        heading.startswith(("@", "_", "//"))
        or plain(heading) in _BOOKKEEPING
        or not _BOOKKEEPING_WORDS.isdisjoint(words)
        or about_art
        or (len(words) > 1 and words[0] in _PARTS_OF_A_LAYOUT and words[-1] in _SETTINGS)
        or (len(words) > 1 and words[-1] in ("id", "link", "path", "file"))
    )


def is_serial_heading(heading: str) -> bool:
    return plain(heading) in _SERIAL or (plain(heading) == "card" and "#" in heading)


def identifier(heading: str) -> str:
    """`Mana Cost` gives `mana_cost`."""
    return "_".join(re.findall(r"[^\W_]+", heading.lower()))
