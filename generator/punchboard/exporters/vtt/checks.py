"""A `.vtt` file, read back as the server reads it."""

from __future__ import annotations

import io
import json
import re
import zipfile
from itertools import combinations

from punchboard.exporters.target import Verdicts
from punchboard.exporters.vtt.archive import ASSET_BYTES, ROOM_BYTES, ROOM_FILE, asset_name
from punchboard.exporters.vtt.table import TABLE
from punchboard.model.geometry import Box

_ADDRESS = re.compile(r'(?:(?:image|front|back)": "|url\()/(assets/-?\d+_\d+)')
_NOT_PIECES = ("holder", "deck", "pile", "label", "button")


def check_room(data: bytes, copies: int) -> Verdicts:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        assets = {name: archive.read(name) for name in archive.namelist()}
    text = assets.pop(ROOM_FILE)
    widgets = [widget for id_, widget in json.loads(text).items() if id_ != "_meta"]
    boxes = {
        widget["id"]: Box(*(widget[key] for key in Box._fields))
        for widget in widgets
        if "parent" not in widget
    }
    found = sum(widget.get("type") not in _NOT_PIECES for widget in widgets)
    large = [name for name, asset in assets.items() if len(asset) >= ASSET_BYTES]
    large += [ROOM_FILE] * (len(text) >= ROOM_BYTES)
    faults = {
        "size limits": (
            f"holds {name}, which is more than the server takes; skip a component" for name in large
        ),
        "assets' names": (
            f"holds {name}, which the server would name {asset_name(asset)}"
            for name, asset in assets.items()
            if name != asset_name(asset)
        ),
        "every file is there": (
            f"names {name}, which was not written"
            for name in _ADDRESS.findall(text.decode())
            if name not in assets
        ),
        "every copy is there": iter([f"has {found} pieces, not {copies}"] * (found != copies)),
        "on the table": (
            f"has {id_} off the table" for id_ in boxes if not TABLE.contains(boxes[id_])
        ),
        "nothing overlaps": (
            f"has {one} over {other}"
            for one, other in combinations(boxes, 2)
            if boxes[one].overlap(boxes[other])
        ),
    }
    return {check: next(each, "") for check, each in faults.items()}
