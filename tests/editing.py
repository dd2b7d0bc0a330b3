"""The editor's routes, asked as its page asks them."""

import io
import json
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from PIL import Image

CARD = "templates/card.yaml"


class Refused(Exception):
    def __init__(self, status, message):
        super().__init__(status, message)
        self.status, self.message = status, message


class Client:
    """It remembers the design that it last saw, as a tab does."""

    def __init__(self, address):
        self.address, self.design, self.spot = address, None, {}

    def request(self, path, body=None, **headers):
        request = Request(self.address + path, body, headers)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=90) as response:
                return response.read()
        except HTTPError as error:
            with error:
                text = error.read().decode()
            raise Refused(
                error.code, json.loads(text)["error"] if text[0] == "{" else text
            ) from None

    def get(self, path, **query):
        return json.loads(self.request(f"{path}?{urlencode(query)}"))

    def post(self, path, order, file=None):
        body = json.dumps(order).encode() + (b"" if file is None else b"\n" + file)
        return json.loads(self.request(path, body))

    def look(self, **spot):
        self._take(self.get("design", **self.spot | spot))
        return self.design

    def edit(self, action, file=None, **keys):
        if self.design is None:
            self.look()
        order = {"action": action, "spot": self.spot, "seen": self.design["seen"], **keys}
        outcome = self.post("edit" if file is None else "upload", order, file)
        self._take(outcome["design"])
        return outcome

    def drag(self, id_, by, **more):
        placements = (self.design or self.look())["placements"]
        box = next(placement["box"] for placement in placements if placement["id"] == id_)
        return self.edit("place", moves=[{"id": id_, "by": by, "box": box, **more}])

    def _take(self, design):
        self.design = {"seen": {}} | design
        self.spot = {
            key: design[key] for key in ("component", "row", "side", "slot") if key in design
        }


def files_in(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def halves(left="red", right="blue", size=(1200, 600)):
    """A PNG of two colours side by side."""
    image, data = Image.new("RGB", size, left), io.BytesIO()
    image.paste(right, (size[0] // 2, 0, *size))
    image.save(data, "png")
    return data.getvalue()
