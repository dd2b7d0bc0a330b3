"""What a factory is to make. All of it is planned first, since the files take long to write."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing
from punchboard.exporters.factory.die_lines import die_page, die_palette
from punchboard.exporters.job import ExportJob, OrderLine
from punchboard.exporters.measures import Solid, dimensions, inside_of
from punchboard.exporters.preflight.box import PackedPart, game_box
from punchboard.exporters.press import Press
from punchboard.exporters.target import File
from punchboard.model.game import Component


class FactoryPlan:
    def __init__(self, job: ExportJob, press: Press) -> None:
        self.job = job
        self.press = press
        self.settings = job.settings
        self.box = game_box(job)
        self.parts: list[PackedPart] = []  # that go into the box
        self.greyboard = f"{self.settings['thickness']:g} mm greyboard"
        self._writers: list[Callable[[], File]] = []

    def inside(self, box: Component) -> Solid:
        chosen: Solid | None = self.settings.choices[box].others.get("size")
        return chosen or inside_of(self.job.components[box])

    def stock(self, component: Component) -> str:
        names: dict[str, str] = {
            "card": self.settings["card_stock"],
            "paper": self.settings["paper_stock"],
            "mount": self.greyboard,
        }
        return names.get(component.stock, component.stock)

    def drawn(self, component: Component) -> list[Cutout]:
        return self.job.drawn(component, self.settings["bleed"])

    def show(self, component: Component, faces: Mapping[str, Drawing | None]) -> None:
        for label, face in faces.items():
            if face:
                self.job.show(component, label, face, self.settings["safe"])

    def pack(self, component: Component, sides: Solid) -> None:
        self.parts.append(PackedPart(component.id, sides, component.total))

    def order(
        self, component: Component, size: Sequence[float], made_as: str, files: Sequence[str]
    ) -> None:
        if len(component.rows) > 1 and component.kind in ("board", "box", "die"):
            made_as += "; " + ", ".join(f"{r.count} of {r.id}" for r in component.rows if r.count)
        line = OrderLine(
            component.title, component.total, dimensions(size), made_as, ", ".join(files)
        )
        self.job.order.append(line)

    def art(self, component: Component, faces: Sequence[Drawing], suffix: str = "") -> str:
        """Gives the name that the file will have."""
        name, press = f"print/{self.job.folder_of(component)}{suffix}.pdf", self.press
        tracked = self.job.proof.options.tracked(f"Flattening {name}", faces, len(faces))
        self.later(lambda: press.file(name, [press.face(component, f) for f in tracked], component))
        return name

    def die_lines(self, component: Component, faces: Sequence[Drawing]) -> str:
        """Gives the name that the file will have."""
        name = f"print/{self.job.folder_of(component)}.die-lines.pdf"
        self.later(lambda: self.die_file(name, faces, component))
        return name

    def die_file(self, name: str, faces: Sequence[Drawing], component: Component | None) -> File:
        palette = die_palette(self.settings["cut_name"], self.settings["crease_name"])
        return self.press.file(name, list(map(die_page, faces)), component, palette)

    def later(self, write: Callable[[], File]) -> None:
        self._writers.append(write)

    def files(self) -> Iterator[File]:
        for write in self.job.proof.options.tracked("Writing", self._writers, len(self._writers)):
            yield write()
