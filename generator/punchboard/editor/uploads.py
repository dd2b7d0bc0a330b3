"""What a dropped file must be, and what it may be called."""

from __future__ import annotations

import io
import re
import unicodedata
import warnings
from collections.abc import Collection
from pathlib import PurePosixPath

from PIL import Image

from punchboard.art.svg.parsing import parse
from punchboard.editor.folder import PICTURE_SUFFIXES
from punchboard.model import limits
from punchboard.model.problems import Fault
from punchboard.model.wording import listed, quoted
from punchboard.text.font_files import FONT_SUFFIXES, font_from

_LONGEST_STEM = 60
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # no file's name on Windows


def safe_name(name: str, suffixes: Collection[str]) -> str:
    """With no folder, and nothing that a file system or an expression would read a meaning into."""
    path = PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))
    if path.suffix.lower() not in suffixes:
        raise Fault(f"{quoted(path.name)} is not a {listed(list(suffixes), 'or')} file")
    stem = re.sub(r"[^\w ,()\[\]+.-]+", "-", path.stem)[:_LONGEST_STEM].strip(" .-") or "file"
    return stem + "-file" * bool(_DEVICE.fullmatch(stem)) + path.suffix


def checked_picture(name: str, data: bytes) -> str:
    """Its safe name, if it is a picture."""
    name = safe_name(name, PICTURE_SUFFIXES)
    if name.lower().endswith(".svg"):
        parse(data, name)
        return name
    too_large = Fault(
        f"{quoted(name)} passes the limit of {limits.IMAGE_PIXELS // 10**6} megapixels"
    )
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise too_large
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError):
        raise Fault(f"{quoted(name)} is not a picture that can be read") from None
    return name


def checked_font(name: str, data: bytes) -> str:
    name = safe_name(name, FONT_SUFFIXES)
    font_from(data, name)
    return name
