"""Sets, adds, removes and moves values in a YAML file."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from punchboard.edit.splice import Edit
from punchboard.edit.text_file import Replacement, TextFile
from punchboard.edit.yaml_layout import Entry, Lifted, Step, YamlLayout
from punchboard.edit.yaml_writing import (
    Content,
    Spelling,
    block_entry,
    content_of,
    flow_entry,
    in_block,
    in_flow,
)
from punchboard.model.problems import Fault, Problems
from punchboard.model.values import Value
from punchboard.model.wording import quoted
from punchboard.read.yaml_file import parse_yaml

Steps = Sequence[Step]  # from the top of the file to a value: ("draw", 0, "box")

_ANCHOR = re.compile(r"&([\w-]+)")


class YamlDocument:
    """One version of a file. An edit that would not read as intended raises a Fault instead."""

    def __init__(self, file: TextFile) -> None:
        self._file, self._layout, self._problems = file, YamlLayout(file), Problems()
        self.root = parse_yaml(file.tidied, file.name, self._problems)

    def set(self, path: Steps, value: Value) -> Edit:
        """A key that is missing, or only merged in, is added."""
        return self._edit_to(self._set(path, content_of(value)))

    def set_each(self, values: Mapping[tuple[Step, ...], Value]) -> Edit:
        """As `set` for each, but those that are there already take one reading between them."""
        intended, replacements, missing = content_of(self.root), [], {}
        for path, value in values.items():
            if path[-1] in self._entries(self._entry(path[:-1])):
                intended = _with(intended, path, content_of(value))
                replacements += self._differences(self._entry(path), content_of(value))
            else:
                missing[path] = value
        try:
            result = self._checked((), intended, replacements) if replacements else self
        except Fault:  # One at a time, each has a second way to be typed, and a better message.
            result, missing = self, dict(values)
        for path, value in missing.items():
            result = result._set(path, content_of(value))
        return self._edit_to(result)

    def typed(self, path: Steps) -> str:
        """An item of a list as it would stand at the left margin, with its dash and comments."""
        lifted = self._layout.lifted(self._entry(path))
        return "- " * lifted.is_in_flow + lifted.text

    def add_copy(self, path: Steps, source: YamlDocument, origin: Steps) -> Edit:
        """As `add`, for a value of any document, which keeps the way that it was typed."""
        entry = source._entry(origin)
        lifted = source._layout.lifted(entry)
        return self._edit_to(self._add(path, content_of(entry.node), None, lifted))

    def add(self, path: Steps, value: Value, *, before: str | None = None) -> Edit:
        """`path` ends with the new index or key. A key goes last, or `before` another."""
        return self._edit_to(self._add(path, content_of(value), before))

    def remove(self, path: Steps) -> Edit:
        return self._edit_to(self._remove(path, is_moving=False))

    def move(self, path: Steps, to: Steps, *, before: str | None = None) -> Edit:
        """As in JSON Patch, `to` is where it is added once it has been removed."""
        entry = self._entry(path)
        if _key_of(path) != _key_of(to):
            raise Fault("a value keeps its key when it moves", entry.node.place)
        if list(path) == list(to) and not entry.is_keyed:
            return self._edit_to(self)
        rest = self._remove(path, is_moving=True)
        moved = rest._add(to, content_of(entry.node), before, self._layout.lifted(entry))
        if moved._file.text.count("#") < self._file.text.count("#"):
            raise Fault("moving this would lose a comment; move it by hand", entry.node.place)
        return self._edit_to(moved)

    def _set(self, path: Steps, content: Content) -> YamlDocument:
        if _key_of(path) is not None and path[-1] not in self._entries(self._entry(path[:-1])):
            return self._add(path, content, None)
        entry = self._entry(path)
        return self._checked(
            path,
            content,
            self._differences(entry, content),
            self._layout.replace(entry, Spelling(in_flow(content))),
        )

    def _differences(self, entry: Entry, content: Content) -> list[Replacement]:
        """Of a list or a mapping that keeps its shape, only what differs is typed again."""
        old, own = content_of(entry.node), self._layout.entries(entry)
        if _is_same(old, content):
            return []
        items = _items(content)
        if own and list(own) == list(items) == list(_items(old)):
            return [one for step in own for one in self._differences(own[step], items[step])]
        typed = (
            self._layout.typed(entry) if isinstance(old, str) == isinstance(content, str) else ""
        )
        if entry.is_in_flow:
            return self._layout.replace(entry, Spelling(in_flow(content, typed)))
        return self._layout.replace(entry, in_block(content, typed))

    def _add(
        self, path: Steps, content: Content, before: str | None, lifted: Lifted | None = None
    ) -> YamlDocument:
        parent, step, key = self._entry(path[:-1]), path[-1], _key_of(path)
        own, old = self._entries(parent), content_of(parent.node) or ([] if key is None else {})
        new: Content
        if isinstance(old, list) and isinstance(step, int) and 0 <= step <= len(old):
            new, index = [*old[:step], content, *old[step:]], step
        elif (
            isinstance(old, dict) and key is not None and key not in own and before in (None, *own)
        ):
            pairs = list(old.items())
            pairs.insert(len(old) if before is None else list(old).index(before), (key, content))
            new, index = dict(pairs), len(own) if before is None else list(own).index(before)
        else:
            raise Fault(f"{quoted(str(step))} cannot be added here", parent.node.place)

        if old:
            texts = self._ways_to_type(parent, index, key, content, lifted)
            return self._checked(
                path[:-1], new, *(self._layout.insert(parent, index, text) for text in texts)
            )
        if lifted and not lifted.is_in_flow and not parent.is_in_flow:
            block = self._layout.replace(parent, Spelling("", lifted.text))
            return self._checked(path[:-1], new, block)
        return self._set(path[:-1], new)

    def _ways_to_type(
        self, parent: Entry, index: int, key: str | None, content: Content, lifted: Lifted | None
    ) -> list[str]:
        """A new entry, best first: as it was before it moved, like its neighbour, or on a line."""
        is_flow = self._layout.is_flow(parent)
        as_before = [lifted.text] if lifted and lifted.is_in_flow == is_flow else []
        if is_flow:
            return [*as_before, flow_entry(key, content)]
        neighbour = ""
        if key is None and not isinstance(content, str):
            neighbour = self._layout.typed(self._layout.entries(parent)[max(0, index - 1)])
        one_line = "- " * (key is None) + flow_entry(key, content)
        return [*as_before, block_entry(key, content, neighbour), one_line]

    def _remove(self, path: Steps, *, is_moving: bool) -> YamlDocument:
        entry = self._entry(path)
        if not path:
            raise Fault("the whole file cannot be removed", entry.node.place)
        parent = self._entry(path[:-1])
        own, rest = self._entries(parent), _items(content_of(parent.node))
        del rest[path[-1]]
        new = content_of(list(rest.values()) if _key_of(path) is None else rest)
        if not new:
            return self._set(path[:-1], new)
        index = list(own).index(path[-1])
        removal = self._layout.remove(list(own.values()), index, is_moving=is_moving)
        return self._checked(path[:-1], new, removal)

    def _entry(self, path: Steps) -> Entry:
        entry = self._layout.root(self.root)
        for step in path:
            own = self._entries(entry)
            if step not in own:
                is_merged = isinstance(entry.node.content, dict) and step in entry.node.content
                why = "is merged in by '<<'; edit it at its anchor" if is_merged else "is not here"
                raise Fault(f"{quoted(str(step))} {why}", entry.node.place)
            entry = own[step]
        return entry

    def _entries(self, parent: Entry) -> dict[Step, Entry]:
        if (typed := self._layout.typed(parent)).startswith("*"):
            message = f"{quoted(typed)} repeats a value from elsewhere; replace it as a whole"
            raise Fault(message, parent.node.place)
        return self._layout.entries(parent)

    def _checked(self, path: Steps, content: Content, *ways: list[Replacement]) -> YamlDocument:
        """The first of `ways` that puts `content` at `path` and leaves all else as it reads now.

        The best-looking way can fail: a new block of text swallows an indented comment below it.
        """
        intended = _with(content_of(self.root), path, content)
        for replacements in ways:
            file = self._file.spliced(replacements)
            with suppress(Fault):
                result = YamlDocument(file)
                has_new_slips = result._problems.reported > self._problems.reported
                if not has_new_slips and _is_same(content_of(result.root), intended):
                    return result
        raise self._refusal(path)

    def _refusal(self, path: Steps) -> Fault:
        entry, text = self._entry(path), self._file.text
        above = (self._entry(path[:depth]).node.place for depth in range(len(path)))
        anchors = [_ANCHOR.match(text, self._file.offset(place)) for place in above]
        anchors.append(_ANCHOR.search(text, entry.start, entry.end))
        if name := next((found[1] for found in anchors if found and f"*{found[1]}" in text), None):
            reason = f"this is repeated elsewhere as {quoted('*' + name)}, which would change too"
        elif "<<" in self._layout.typed(entry):
            reason = "what '<<' merges in here would undo this edit"
        else:
            reason = "after this edit the file would not read as intended"
        return Fault(f"{reason}; make the change in a text editor", entry.node.place)

    def _edit_to(self, result: YamlDocument) -> Edit:
        return Edit.between(self._file.name, self._file.data, result._file.data)


def _key_of(path: Steps) -> str | None:
    return path[-1] if path and isinstance(path[-1], str) else None


def _items(content: Content) -> dict[Step, Content]:
    if isinstance(content, str):
        return {}
    return dict(content.items() if isinstance(content, dict) else enumerate(content))


def _with(whole: Content, path: Steps, content: Content) -> Content:
    if not path:
        return content
    items = _items(whole)
    items[path[0]] = _with(items[path[0]], path[1:], content)
    if isinstance(whole, list):
        return list(items.values())
    return {str(key): item for key, item in items.items()}


def _is_same(first: Content, second: Content) -> bool:
    """Unlike `==`, this minds the order of keys."""
    return repr(first) == repr(second)
