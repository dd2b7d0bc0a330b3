"""Things in their places, as the widgets that VirtualTabletop.io knows."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from punchboard.exporters.screen.pieces import CARD_CORNER_MM
from punchboard.exporters.vtt.archive import Assets
from punchboard.exporters.vtt.table import BUTTON, LABEL, RIM, Spot
from punchboard.model.geometry import Box

Widget = dict[str, Any]

_BACK, _FRONT = 0, 1
_BOARD_LAYER = -4  # under the holders
# A piece that is pointed at is shown so many pixels high or wide, if that is at most so many times.
_ENLARGED, _ENLARGED_BOOK, _MOST_ENLARGED = 480, 940, 6
_HAND_STEP = 40
_SMALL_TEXT = "font-size: 13px; padding: 0"
# The table is nearly white, so a white piece needs an edge. Shadows would add up in a pile.
_SHADOW = "filter: drop-shadow(0 0 1px #000a)"
_HAIRLINE = "box-shadow: inset 0 0 0 1px #0004; border-radius: inherit"


def hand(box: Box) -> Widget:
    """There is one, and each player sees only their own cards in it."""
    return _widget(
        "hand",
        box,
        type="holder",
        childrenPerOwner=True,
        stackOffsetX=_HAND_STEP,
        onEnter={"activeFace": _FRONT},
        onLeave={"activeFace": _BACK},
    )


def widgets_of(id_: str, spot: Spot, assets: Assets) -> Iterator[Widget]:
    thing, box = spot.thing, spot.box
    assets.add([face for design in thing.designs for face in design.faces])
    pictures = [assets.address(face) for face in thing.designs[0].faces]
    if thing.role == "deck":
        size = (side + 2 * RIM for side in spot.piece)
        holder = Box.centred(box.centre, *size)._replace(y=box.y + LABEL)
        yield from _pile(id_, spot, holder, assets)
        yield from _controls(id_, spot)
    elif thing.role == "supply":
        yield from _pile(id_, spot, box, assets)
    elif thing.role == "die":
        faces = [{"image": picture, "value": n} for n, picture in enumerate(pictures, 1)]
        plain = {"color": "#0000", "borderColor": "#0000", "imageScale": 1}
        yield _widget(id_, box, type="dice", faces=faces, movable=True, css=_SHADOW, **plain)
    elif thing.role == "spinner":
        yield _spinner(id_, spot, *pictures)
    else:
        # A click turns it over, or turns a book's page.
        faces = [{"image": picture} for picture in pictures]
        piece = _widget(
            id_, box, image=pictures[0], css=_SHADOW, **({"faces": faces} if faces[1:] else {})
        )
        is_board = thing.role == "board"
        yield piece | ({"movable": False, "layer": _BOARD_LAYER} if is_board else _loose(spot))


def _pile(id_: str, spot: Spot, holder: Box, assets: Assets) -> Iterator[Widget]:
    thing, (width, height) = spot.thing, spot.piece
    deck, pile = f"{id_}-deck", f"{id_}-pile"
    shown = _BACK if thing.is_face_down else _FRONT
    start = {"gameStartRoutine": [_shuffle(id_)]} if thing.is_face_down else {}
    yield _widget(
        id_,
        holder,
        type="holder",
        dropTarget={"deck": deck},
        onEnter={"activeFace": shown},
        **start,
    )
    inside = Box(RIM, RIM, width, height)
    yield _widget(
        deck,
        inside,
        type="deck",
        parent=id_,
        cardDefaults={"width": width, "height": height, **_loose(spot)},
        cardTypes={
            design.id: {
                "name": design.name,
                "front": assets.address(design.faces[0]),
                "back": assets.address(design.faces[-1]),
            }
            for design in thing.designs
        },
        faceTemplates=[_face_template(spot, side) for side in ("back", "front")],
    )
    copies = [design.id for design in thing.designs for _ in range(design.copies)]
    # The server takes a pile of one card apart.
    if len(copies) > 1:
        yield _widget(pile, inside, type="pile", parent=id_)
    place = {"parent": pile} if len(copies) > 1 else {"parent": id_, "x": RIM, "y": RIM}
    for number, design in enumerate(copies, 1):
        card = {"id": f"{id_}-{number}", "type": "card", "deck": deck, "cardType": design}
        yield card | place | {"activeFace": shown, "z": len(copies) - number + 1}


def _face_template(spot: Spot, side: str) -> dict[str, Any]:
    thing, (width, height) = spot.thing, spot.piece
    is_rectangle = not thing.designs[0].faces[0].guides
    is_rounded = is_rectangle and thing.component.kind == "card"
    picture = {"type": "image", "x": 0, "y": 0, "width": width, "height": height}
    picture |= {"css": _HAIRLINE} if is_rectangle else {}
    return {
        "radius": round(CARD_CORNER_MM * width / thing.size.width) if is_rounded else 0,
        "objects": [picture | {"color": "transparent", "dynamicProperties": {"value": side}}],
    }


def _controls(holder: str, spot: Spot) -> Iterator[Widget]:
    box, title = spot.box, spot.thing.component.title
    yield _widget(
        f"{holder}-label", box._replace(height=LABEL), type="label", text=title, css=_SMALL_TEXT
    )
    recall: list[dict[str, Any]] = [
        {"func": "RECALL", "holder": holder},
        {"func": "FLIP", "holder": holder, "face": _BACK if spot.thing.is_face_down else _FRONT},
    ]
    width = (box.width - RIM) // 2
    for text, x, routine in (
        ("Shuffle", box.x, [_shuffle(holder)]),
        ("Recall", box.right - width, [*recall, _shuffle(holder)]),
    ):
        yield _widget(
            f"{holder}-{text.lower()}",
            Box(x, box.bottom - BUTTON, width, BUTTON),
            type="button",
            text=text,
            clickRoutine=routine,
            borderRadius=6,
            css=_SMALL_TEXT,
        )


def _spinner(id_: str, spot: Spot, dial: str, arrow: str) -> Widget:
    """The arrow stops at any angle, and is read against the game's own dial."""
    whole, pointer = (face.size for face in spot.thing.designs[0].faces)
    share = f"{pointer.width / whole.width:.1%} {pointer.height / whole.height:.1%}"
    return _widget(
        id_,
        spot.box,
        type="spinner",
        css=_SHADOW,
        options=[""],
        lineColor="transparent",
        backgroundCSS=f"background: url({dial}) center / 100% 100%; border: 0; border-radius: 0",
        spinnerCSS=f"background: url({arrow}) center / {share} no-repeat",
        valueCSS="display: none",
    )


def _loose(spot: Spot) -> dict[str, Any]:
    """How a piece that is moved about answers the pointer."""
    thing = spot.thing
    times = (_ENLARGED_BOOK if thing.role == "book" else _ENLARGED) / max(spot.piece)
    keys: dict[str, Any] = {"enlarge": round(max(1, min(times, _MOST_ENLARGED)), 2)}
    if thing.component.kind == "tile" and (thing.is_face_down or len(thing.designs[0].faces) == 1):
        # A tile is laid any way round, so once it lies face up a click turns it.
        shape = thing.component.options.get("shape")
        angle = 60 if shape and shape.content == "hex" else 90
        routine: dict[str, Any] = {"func": "ROTATE", "collection": "thisButton", "angle": angle}
        if thing.is_face_down:
            routine = {
                "func": "IF",
                "operand1": "${PROPERTY activeFace}",
                "operand2": _BACK,
                "thenRoutine": [{"func": "FLIP", "collection": "thisButton", "face": _FRONT}],
                "elseRoutine": [routine],
            }
        keys["clickRoutine"] = [routine]
    return keys


def _shuffle(holder: str) -> dict[str, str]:
    return {"func": "SHUFFLE", "holder": holder}


def _widget(id_: str, box: Box, **keys: Any) -> Widget:
    return {"id": id_, **{name: int(length) for name, length in box._asdict().items()}, **keys}
