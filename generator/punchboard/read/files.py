"""The only door to a game's files. It opens nothing outside the game's folders."""

from __future__ import annotations

import os
import re
import unicodedata
from functools import cached_property
from hashlib import sha256
from itertools import islice
from pathlib import Path, PureWindowsPath

from punchboard.model import limits
from punchboard.model.cache import Cache
from punchboard.model.game import Folders
from punchboard.model.problems import Fault
from punchboard.model.wording import listed, nearest, quoted
from punchboard.read.bundled import built_in_templates
from punchboard.read.held_pictures import HELD_PICTURE, held_picture
from punchboard.read.nearby import MOST_ENTRIES, entries_under, pictures_among, stem_of


class MissingFile(Fault):
    """The file is not there. A draft can go on without some."""


class Files:
    def __init__(self, folders: Folders, parsed: Cache | None = None) -> None:
        self.folders = folders
        self.parsed = parsed or Cache()
        self.opened: set[Path] = set()  # as they were named, links unresolved
        self._digests: dict[Path, bytes] = {}
        self._last_holder: tuple[Path | None, bytes] = None, b""
        self._built_in = built_in_templates()
        roots = [folders.game, self._built_in, *folders.allowed]
        # A user's `templates` may be a link to anywhere, so it earns no trust of its own.
        if folders.templates.parent != folders.game:
            roots.append(folders.templates)
        self._roots = {Path(os.path.realpath(root)) for root in roots}

    def find(self, name: str, folder: Path | None = None) -> Path:
        """The file that `name` means, from the game's folder unless another is given."""
        found = self._look_for(name, folder)
        if found is None:
            hint = self._similar(folder or self.folders.game, name)
            alike = [] if hint or folder else self._namesakes(name)
            if len(alike) > 1:
                raise MissingFile(
                    f"{quoted(name)} does not lead to one file, and several have that name, such "
                    f"as {listed(map(quoted, alike[:2]))}; give the right one's path"
                )
            raise MissingFile(f"there is no file {quoted(name)}{hint}")
        return found

    def has(self, name: str) -> bool:
        """Whether `find` would succeed. It spares the search for a similar name, which is slow."""
        try:
            return self._look_for(name, None) is not None
        except Fault:
            return False

    def _look_for(self, name: str, folder: Path | None) -> Path | None:
        if not name.strip() or "\0" in name:
            raise MissingFile(f"{quoted(name)} is not a file name")
        if PureWindowsPath(name).drive.startswith("\\\\"):
            raise Fault(f"{quoted(name)} is on the network; copy it into the game's folder")
        if name.lower().startswith(("http://", "https://")):
            raise Fault(
                f"{quoted(name)} is a link, and links are not fetched; save the file in the "
                "game's folder, and give its name instead"
            )
        if held := HELD_PICTURE.fullmatch(name):
            holder = self.find(held["file"], folder)
            return holder.with_name(f"{holder.name}#{held['part']}")
        path = (folder or self.folders.game) / name.replace("\\", "/")
        try:
            # macOS and the rest store accents differently, and folders travel between them.
            spellings = [Path(unicodedata.normalize(form, str(path))) for form in ("NFC", "NFD")]
            found = next((p for p in (path, *spellings) if self._inside(p, name).is_file()), None)
        except OSError as error:
            raise Fault(f"cannot open {quoted(name)}: {error.strerror}") from None
        if found:
            self.opened.add(found)
        return found

    def read(self, path: Path) -> bytes:
        if held := HELD_PICTURE.fullmatch(path.name):
            return self._read_held(path.with_name(held["file"]), held["part"])
        name = self.name_of(path)
        self.opened.add(path)
        try:
            real = self._inside(path, name)
            if real.stat().st_size > limits.FILE_BYTES:
                raise Fault(f"{name} is larger than the limit of {limits.FILE_BYTES // 10**6} MB")
            data = real.read_bytes()
        except OSError as error:
            raise Fault(f"cannot read {name}: {error.strerror}") from None
        self._digests[path] = sha256(data).digest()
        return data

    def digest_of(self, path: Path) -> bytes:
        """As it was when it was last read."""
        if held := HELD_PICTURE.fullmatch(path.name):
            return sha256(
                self.digest_of(path.with_name(held["file"])) + path.name.encode()
            ).digest()
        if path not in self._digests:
            self.read(self.find(path.name, path.parent))
        return self._digests.get(path, b"")

    def _read_held(self, holder: Path, part: str) -> bytes:
        if self._last_holder[0] != holder:
            self._last_holder = holder, self.read(holder)
        return held_picture(self._last_holder[1], self.name_of(holder), part)

    def admit(self, path: Path) -> None:
        """Lets one more file be read, now and by whoever is given `folders` from here on."""
        self.folders = self.folders._replace(allowed=(*self.folders.allowed, path))
        self._roots.add(Path(os.path.realpath(path)))

    def listing(self, folder: Path, *suffixes: str) -> list[Path]:
        """The files of these types in a folder and below it."""
        if not folder.is_dir():
            return []
        self.require_inside(folder)
        return sorted(
            path
            for path in folder.rglob("*")
            if path.suffix.lower() in suffixes and not path.name.startswith(".") and path.is_file()
        )

    def require_inside(self, path: Path) -> None:
        self._inside(path, self.name_of(path))

    def name_of(self, path: Path) -> str:
        """How messages name the file."""
        for folder, prefix in (
            (self.folders.templates, "templates/"),
            (self._built_in, "builtin:"),
            (self.folders.game, ""),
        ):
            if path.is_relative_to(folder):
                return prefix + path.relative_to(folder).as_posix()
        return path.as_posix()

    def _inside(self, path: Path, name: str) -> Path:
        real = Path(os.path.realpath(path))
        # The folder above each of a root's accented names may be spelt either way.
        composed = Path(unicodedata.normalize("NFC", str(real)))
        if not self._roots.isdisjoint((real, *real.parents)):
            return real
        spelt = (unicodedata.normalize("NFC", str(root)) for root in self._roots)
        if not real.exists() and any(map(composed.is_relative_to, spelt)):
            return real
        raise Fault(
            f"{quoted(name)} is outside the game's folder; move it in, or pass --allow with its "
            "folder"
        )

    def _namesakes(self, name: str) -> list[str]:
        paths = self._pictures.get(stem_of(PureWindowsPath(name).name), [])
        return [self.name_of(path) for path in paths]

    @cached_property
    def _pictures(self) -> dict[str, list[Path]]:
        entries = entries_under(self.folders.game, apart_from=self.folders.game)
        pictures: dict[str, list[Path]] = {}
        for path in pictures_among(islice(entries, MOST_ENTRIES)):
            pictures.setdefault(stem_of(path.name), []).append(path)
        return pictures

    def _similar(self, folder: Path, name: str) -> str:
        """The nearest file to the one named, mending each step of its path."""
        if re.search(r"[\t\n\r\a\b\f\v]", name):
            return "; inside double quotes a backslash is special, so write / between folders"
        steps = []
        for step in name.replace("\\", "/").split("/"):
            try:
                self.require_inside(folder)
                close = nearest(step, sorted(entry.name for entry in folder.iterdir()))
            except (OSError, Fault):
                return ""
            if close is None:
                return ""
            steps.append(close)
            folder /= close
        return (
            f"; did you mean '{'/'.join(steps)}'?" if folder.is_file() and steps != [name] else ""
        )
