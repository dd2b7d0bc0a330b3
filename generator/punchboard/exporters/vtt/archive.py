"""A `.vtt` file: a ZIP of the room's JSON and its pictures, named as the server names them."""

from __future__ import annotations

import io
import json
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from PIL import Image

from punchboard.drawing.nodes import Drawing
from punchboard.exporters.job import ExportJob
from punchboard.exporters.quality import quality_of
from punchboard.exporters.screen.pictures import FaceGrid, cell_size, jpeg_of, pictures_of
from punchboard.write.png import png_of

ROOM_FILE = "0.json"
# The server refuses a file with anything this large in it.
ROOM_BYTES, ASSET_BYTES = 20 * 2**20, 10 * 2**20

_NO_DATE = (1980, 1, 1, 0, 0, 0)
_UNIX = 3
_SHRINK = 0.8


def asset_name(data: bytes) -> str:
    """The server reads the checksum as a signed number."""
    checksum = int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)
    return f"assets/{checksum}_{len(data)}"


class Assets:
    """Each face that looks different is drawn once."""

    def __init__(self, job: ExportJob) -> None:
        self._job = job
        self._dpi, self._most = job.settings["dpi"], job.settings["max_pixels"]
        self._quality = quality_of(job, self._dpi)
        self._addresses: dict[str, str] = {}
        self.files: dict[str, bytes] = {}

    def add(self, faces: Sequence[Drawing]) -> None:
        """Faces of one component, together, which is quicker than one by one."""
        new = {self._key(face): face for face in faces if self._key(face) not in self._addresses}
        for clear in (False, True):
            batch = {key: face for key, face in new.items() if bool(face.guides) == clear}
            sizes = [
                cell_size(f.size, FaceGrid(1, 1), self._dpi, self._most) for f in batch.values()
            ]
            pictures = pictures_of(list(batch.values()), sizes, self._quality, clear=clear)
            for key, picture in zip(batch, pictures, strict=True):
                data = self._encoded(picture)
                self.files[asset_name(data)] = data
                self._addresses[key] = f"/{asset_name(data)}"

    def address(self, face: Drawing) -> str:
        self.add([face])
        return self._addresses[self._key(face)]

    def _key(self, face: Drawing) -> str:
        return str(self._job.digests.of(face))

    def _encoded(self, picture: Image.Image) -> bytes:
        while True:
            data = png_of(picture, self._dpi) if picture.mode == "RGBA" else jpeg_of(picture)
            if len(data) < ASSET_BYTES:
                return data
            picture = picture.resize([max(1, int(side * _SHRINK)) for side in picture.size])


def archive_of(room: Mapping[str, Any], assets: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in {ROOM_FILE: json.dumps(room).encode(), **assets}.items():
            entry = zipfile.ZipInfo(name, _NO_DATE)
            entry.create_system = _UNIX  # or the bytes would differ on Windows
            entry.external_attr = 0o644 << 16
            is_text = name == ROOM_FILE
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if is_text else zipfile.ZIP_STORED)
    return file.getvalue()
