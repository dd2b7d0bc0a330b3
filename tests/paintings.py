"""Pictures for tests, and the pictures that a PDF holds."""

import io

import numpy as np
import pikepdf
from PIL import Image


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def grainy(size, colour=(120, 140, 160)):
    """What passes for a photograph."""
    grain = np.random.default_rng(0).normal(colour, 9, (size[1], size[0], 3))
    return Image.fromarray(grain.clip(0, 255).astype(np.uint8))


def quarters(size):
    """Red and lime above, blue and yellow below."""
    colours = bytes((255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 0))
    return Image.frombytes("RGB", (2, 2), colours).resize(size, Image.Resampling.NEAREST)


def drawing(game, *elements, background=None):
    lines = [f"background: {background}"] if background else []
    return game.template("\n".join([*lines, "draw:", *(f"  - {e}" for e in elements)]))


def stored(pdf):
    """The width, the height and whether it is a JPEG, for each picture and each plane of alpha."""
    with pikepdf.open(pdf) as document:
        streams = [o for o in document.objects if isinstance(o, pikepdf.Stream)]
        images = [o for o in streams if o.get("/Subtype") == "/Image"]
        return [(int(o.Width), int(o.Height), o.Filter == "/DCTDecode") for o in images]
