"""Finding a template's file, and merging in those that it includes."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path
from typing import Protocol

from punchboard.art.artwork import ArtFiles
from punchboard.model import limits
from punchboard.model.game import Reference
from punchboard.model.problems import Fault, Place, Problems, located
from punchboard.model.source import Node, Section, one_of
from punchboard.model.values import as_texts
from punchboard.model.wording import quoted, suggestion
from punchboard.read.bundled import built_in_templates
from punchboard.read.files import Files, MissingFile
from punchboard.read.tally import too_deep
from punchboard.read.yaml_file import read_yaml
from punchboard.template.compiler import TemplateSource

LOW_INK_KEYS = ("let", "styles", "parts", "background", "draw")
TEMPLATE_KEYS = ("include", *LOW_INK_KEYS, "margin", "low_ink")

_BUILT_IN = "builtin:"
_SUFFIXES = (".yaml", ".yml", ".svg")


class TemplateWorld(ArtFiles, Protocol):
    """What a template that is drawn in SVG depends on, besides its file."""

    @property
    def translator(self) -> object: ...


class TemplateFiles:
    def __init__(
        self, files: Files, low_ink: bool, problems: Problems, world: TemplateWorld
    ) -> None:
        self._files = files
        self._world = world
        self._low_ink = low_ink
        self._problems = problems
        self._read: dict[Path, Node] = {}

    def source(self, reference: Reference) -> TemplateSource:
        path = self._find(reference)
        source = TemplateSource(Place(self._files.name_of(path)))
        self._merge(path, source, (), set())
        return source

    def _merge(
        self, path: Path, source: TemplateSource, within: tuple[Path, ...], done: set[Path]
    ) -> None:
        """Included files come first, so that a template's own names win and it paints over them."""
        if path not in self._read:
            self._read[path] = self._parse(path)
            if self._read[path].is_empty:
                self._problems.warning(
                    self._read[path].place, "this template is empty, so it draws nothing"
                )
        source.made_from.append((self._files.name_of(path), self._files.digest_of(path)))
        if _is_svg(path):  # What it means also depends on the game's fonts.
            source.made_from.append(("", sha256(ascii(self._read[path].value()).encode()).digest()))
        section = Section(self._read[path], "a template", TEMPLATE_KEYS, self._problems)
        within = (*within, path)
        done.add(path)
        names: tuple[str, ...] = section.get("include", as_texts, ())
        for name in names:
            place = section.place_of("include")
            included = self._find(Reference(name, place))
            if len(within) > limits.NESTING:
                raise too_deep(place)
            if included in within:
                chain = " -> ".join(file.stem for file in (*within, included))
                raise Fault(f"a template includes itself: {chain}", place)
            if included not in done:
                self._merge(included, source, within, done)

        layers = {f"{self._files.name_of(path)}#": section}
        if design := section.nodes.get("low_ink"):
            source.designs_low_ink = True
            if isinstance(design.content, str):
                source.designs_low_ink = design.parsed(one_of("own", "auto")) == "own"
            else:
                overrides = Section(design, "'low_ink'", LOW_INK_KEYS, self._problems)
                if self._low_ink:
                    layers[f"{self._files.name_of(path)}#low_ink/"] = overrides
        draw: list[Node] = []
        for prefix, layer in layers.items():
            source.lets |= layer.entries("let")
            source.styles |= layer.entries("styles")
            source.parts |= layer.entries("parts")
            source.background = layer.nodes.get("background", source.background)
            draw = layer.nodes["draw"].items("draw") if "draw" in layer else draw
            source.addresses |= _addresses(layer, prefix)
        source.draw += draw
        source.margin = section.nodes.get("margin", source.margin)

    def _parse(self, path: Path) -> Node:
        if not _is_svg(path):
            return read_yaml(self._files, path, self._problems)
        # Only a game with SVG waits for the XML and CSS libraries.
        from punchboard.template.svg.reader import read_svg_template

        game = self._files.folders.game
        file = path.relative_to(game) if path.is_relative_to(game) else path
        translates = self._world.translator is not None
        return read_svg_template(path, file.as_posix(), self._world, self._problems, translates)

    def _find(self, reference: Reference) -> Path:
        name = reference.name.removeprefix(_BUILT_IN)
        prefix = _BUILT_IN * (name != reference.name)
        folder = built_in_templates() if prefix else self._files.folders.templates
        name = name.removeprefix("templates/")
        with located(reference.place):
            for suffix in ("",) if name.lower().endswith(_SUFFIXES) else _SUFFIXES:
                try:
                    return self._files.find(name + suffix, folder)
                except MissingFile:
                    continue
            files = self._files.listing(folder, *_SUFFIXES)
            known = [prefix + (path.name if _is_svg(path) else path.stem) for path in files]
            wanted = name if name.lower().endswith(_SUFFIXES) else f"{name}.yaml"
            hint = suggestion(reference.name, known) or f"; make templates/{wanted}"
            raise Fault(f"there is no template {quoted(reference.name)}{hint}")


def _is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def _addresses(layer: Section, prefix: str) -> dict[Node, str]:
    addresses = {node: f"{prefix}parts/{name}" for name, node in layer.entries("parts").items()}
    if "background" in layer:
        addresses[layer.nodes["background"]] = f"{prefix}background"
    for index, node in enumerate(layer.nodes["draw"].items("draw") if "draw" in layer else ()):
        addresses[node] = f"{prefix}draw/{index}"
    return addresses
