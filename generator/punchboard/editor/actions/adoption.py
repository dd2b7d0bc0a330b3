"""Copying a built-in or automatic template into the game, so that it can be edited."""

from __future__ import annotations

from pathlib import PurePosixPath

from punchboard.edit.text_file import TextFile
from punchboard.edit.yaml_document import YamlDocument
from punchboard.editor.draft import Draft, node_at
from punchboard.editor.easel import is_automatic, reference_of
from punchboard.model.game import Component
from punchboard.model.kinds import AUTOMATIC_BACK
from punchboard.model.source import Node
from punchboard.pieces.automatic.bindings import Bindings
from punchboard.pieces.automatic.card import template_text
from punchboard.pieces.automatic.plan import plan_card
from punchboard.pieces.faces import FaceRenderer
from punchboard.read.bundled import built_in_templates
from punchboard.template.compiler import TemplateSource

_BUILT_IN = "builtin:"


def adopt(
    draft: Draft, faces: FaceRenderer, component: Component, slot: str, source: TemplateSource
) -> dict[str, str]:
    """Every built-in file of one side. Gives the name of each copy, by its original's."""
    root, reference = source.place.file, reference_of(component, slot)
    assert reference
    files = [name for name in dict(source.made_from) if name.endswith((".yaml", ".yml"))]
    copies = {}
    for name in (name for name in files if name.startswith(_BUILT_IN)):
        file = name.removeprefix(_BUILT_IN)
        data = (built_in_templates() / file).read_bytes()
        if name == root and is_automatic(component, reference):
            data = template_text(Bindings(component, plan_card(component), faces)).encode()
        copies[name] = draft.create(f"templates/{file}", data)
    for name in files:
        if name in copies or _includes_built_in(faces, name):
            _include_copies(draft, copies.get(name, name), copies, is_copy=name in copies)
    if root in copies:
        game_file, path = faces.game.place.file, ("components", component.id)
        draft.set(game_file, (*path, slot), _reference_to(copies[root]))
        # Only a card with no template of its own has the automatic back without asking.
        has_back = node_at(draft.yaml(game_file).root, (*path, "back"))
        if component.back and component.back.name == AUTOMATIC_BACK and not has_back:
            draft.set(game_file, (*path, "back"), AUTOMATIC_BACK)
    return copies


def _includes_built_in(faces: FaceRenderer, name: str) -> bool:
    data = faces.files.read(faces.files.find(name))
    included = _included(YamlDocument(TextFile(data, name)).root)
    return any(one.startswith(_BUILT_IN) for one in included.values())


def _include_copies(draft: Draft, file: str, copies: dict[str, str], *, is_copy: bool) -> None:
    for path, name in _included(draft.yaml(file).root).items():
        if is_copy or name.startswith(_BUILT_IN):
            original = f"{_BUILT_IN}{name.removeprefix(_BUILT_IN).removesuffix('.yaml')}.yaml"
            if original in copies:
                draft.set(file, path, _reference_to(copies[original]))


def _included(root: Node) -> dict[tuple[str | int, ...], str]:
    node = node_at(root, ("include",))
    if node is None or isinstance(node.content, str):
        return {("include",): str(node.content)} if node else {}
    return {("include", at): str(item.content) for at, item in enumerate(node.items("include"))}


def _reference_to(file: str) -> str:
    return PurePosixPath(file).stem
