"""CSS's cascade: from attributes, style sheets and `style` to the values that an element has."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from punchboard.art.svg import values
from punchboard.model.colours import css_colour
from punchboard.model.wording import quoted

Style = dict[str, str]
_Declaration = tuple[str, str, bool]  # a property, its value, and whether it is important

MARKERS = ("marker-start", "marker-mid", "marker-end")
COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
URL = re.compile(r"""url\(\s*+['"]?([^'")]*+)['"]?\s*\)\s*(.*)""", re.DOTALL)
NEWER_COLOUR = re.compile(r"(?:color|(?:ok)?l(?:ab|ch))\(", re.IGNORECASE)

_INHERITED = frozenset((
    *MARKERS, "clip-rule", "color", "color-interpolation-filters", "direction",
    "dominant-baseline", "fill", "fill-opacity", "fill-rule", "font-family",
    "font-feature-settings", "font-kerning", "font-size", "font-style", "font-variant",
    "font-variant-caps", "font-variation-settings", "font-weight", "image-rendering",
    "letter-spacing", "line-height", "paint-order", "stroke", "stroke-dasharray",
    "stroke-dashoffset", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit",
    "stroke-opacity", "stroke-width", "text-align", "text-anchor", "text-transform", "visibility",
    "white-space", "word-spacing", "writing-mode",
))  # fmt: skip
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_PAINT_WORDS = ("none", "currentcolor", "context-fill", "context-stroke")
_ON_PAPER = re.compile(
    r"(?:^|,)\s*+(?:only )?(?:all|screen|print|\(prefers-color-scheme: ?light\))\s*(?:,|$)"
)
_FONT = re.compile(r"((?:[\w-]+\s+){0,4}?)([\d.]+[a-z%]+)\s*(?:/\s*(\S+))?\s+(.+)")
_SIZES = {
    "xx-small": "9", "x-small": "10", "small": "13", "medium": "16", "large": "18", "x-large": "24",
    "xx-large": "32", "smaller": "83.33%", "larger": "120%",
}  # fmt: skip
_LONGEST_VALUE = 2000


class Cascade:
    def __init__(self, root: Element) -> None:
        self._inline = cache(_declarations)
        self._paint = cache(_paint)
        self._matched = _matched_rules(root)

    def style(self, element: Element, parent: Style, warn: Callable[[str], None]) -> Style:
        """With the element's other attributes. A value that is unreadable gives way to the last."""
        style = {k: v for k, v in parent.items() if k in _INHERITED or k.startswith("--")}
        declared = self._declared(element)
        unread: dict[str, str] = {}
        for key, text in sorted(declared, key=lambda each: not each[0].startswith("--")):
            try:
                if "var(" in text or "light-dark(" in text:
                    text = _substituted(tinycss2.parse_component_value_list(text), style)
                for name, value in _longhands(key, text):
                    self._set(style, name, value, parent)
                unread[key] = ""
            except ValueError:
                unread.setdefault(key, text)
        for key, text in unread.items():
            if text:
                warn(f"cannot read the {key} {quoted(text)}, so it is ignored")
        return style

    def _declared(self, element: Element) -> list[tuple[str, str]]:
        """From the weakest to the strongest."""
        declared = [(key, text.strip()) for key, text in element.attrib.items() if key != "style"]
        if element.get(_XML_SPACE) == "preserve":
            declared.insert(0, ("white-space", "preserve-spaces"))
        css = [*self._matched.get(element, ()), *self._inline(element.get("style", ""))]
        return declared + [(key, text) for key, text, _ in sorted(css, key=lambda each: each[2])]

    def _set(self, style: Style, key: str, text: str, parent: Style) -> None:
        if text == "inherit" or (key == "color" and text.lower() == "currentcolor"):
            text = parent.get(key, "")
        elif text in ("unset", "revert"):
            text = parent.get(key, "") if key in _INHERITED else ""
        elif text == "initial":
            text = ""
        elif not text:
            return
        elif key == "stop-color" and NEWER_COLOUR.match(text) and css_colour(text):
            text = text.lower()  # A gradient blends these in another way.
        elif key in COLOURS:
            text = self._paint(text)
        else:
            text = _computed(key, text, parent)
        if text:
            style[key] = text
        else:
            style.pop(key, None)


def _computed(key: str, text: str, parent: Style) -> str:
    if key == "font-size":
        outer = float(parent.get(key, values.FONT_SIZE))
        return str(max(0.0, values.length(_SIZES.get(text, text), outer, outer)))
    if key == "font-weight":
        weight = float(parent.get(key, 400))
        named = {"normal": 400, "bold": 700, "bolder": weight + 300, "lighter": weight - 300}
        return str(min(900, max(100, named[text] if text in named else values.length(text))))
    if key in ("transform", "gradientTransform", "patternTransform"):
        values.transform(text)
    return text


def _paint(text: str) -> str:
    """In the plainest form, which every renderer reads."""
    if reference := URL.match(text):
        return f"url({reference[1].strip()}) {reference[2] and _paint(reference[2])}"
    if text.lower() in _PAINT_WORDS:
        return text.lower()
    # Inkscape may add the same colour in a profile's own inks.
    if colour := css_colour(text.partition("icc-color")[0]):
        return f"rgba({colour.red},{colour.green},{colour.blue},{colour.alpha})"
    raise ValueError(text)


def _longhands(key: str, text: str) -> list[tuple[str, str]]:
    if key == "marker":
        return [(name, text) for name in MARKERS]
    if key != "font":
        return [(key, text)]
    if not (font := _FONT.fullmatch(text[:_LONGEST_VALUE])):
        raise ValueError(text)
    manner = font[1].split()
    return [
        ("font-style", "italic" if {"italic", "oblique"} & {*manner} else "normal"),
        ("font-variant", "small-caps" if "small-caps" in manner else "normal"),
        ("font-weight", next((w for w in manner if w == "bold" or w.isdigit()), "normal")),
        ("font-size", font[2]),
        ("line-height", font[3] or "normal"),
        ("font-family", font[4]),
    ]


def _substituted(tokens: list[Any], style: Style) -> str:
    """With each variable's value, and the light half of each `light-dark()`, as paper is light."""
    text = ""
    for token in tokens:
        if token.type != "function":
            text += token.serialize()
        elif token.lower_name in ("var", "light-dark"):
            comma = [*token.arguments, ","].index(",")
            first = _substituted(token.arguments[:comma], style)
            if token.lower_name == "var":
                first = style.get(first) or _substituted(token.arguments[comma + 1 :], style)
            text += first
        else:
            text += f"{token.name}({_substituted(token.arguments, style)})"
        if len(text) > _LONGEST_VALUE:
            raise ValueError(text)
    return text.strip()


def _matched_rules(root: Element) -> dict[Element, list[_Declaration]]:
    sheets = [e.text for e in root.iter() if e.tag.rpartition("}")[2] == "style" and e.text]
    if not sheets:
        return {}
    matcher = cssselect2.Matcher()
    for sheet in sheets:
        for rule in _rules(tinycss2.parse_stylesheet(sheet, True, True)):
            with suppress(cssselect2.SelectorError, SyntaxError):  # CSS ignores such a rule.
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, _declarations(rule.content))
    return {
        wrapper.etree_element: [each for *_, found in matcher.match(wrapper) for each in found]
        for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    }


def _rules(rules: list[Any]) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            is_met = _ON_PAPER.search(tinycss2.serialize(rule.prelude).lower())
            yield from _rules(tinycss2.parse_rule_list(rule.content, True, True) if is_met else [])


def _declarations(source: object) -> list[_Declaration]:
    return [
        (
            each.name if each.name.startswith("--") else each.lower_name,
            tinycss2.serialize(token for token in each.value if token.type != "comment").strip(),
            each.important,
        )
        for each in tinycss2.parse_declaration_list(source)
        if each.type == "declaration"
    ]
