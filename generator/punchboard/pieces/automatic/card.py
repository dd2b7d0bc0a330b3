"""The built-in card, with one table's columns in place of its own."""

from __future__ import annotations

import re

from punchboard.model.game import Component, Reference
from punchboard.model.kinds import AUTOMATIC_CARD
from punchboard.pieces.automatic.bindings import Bindings
from punchboard.pieces.automatic.plan import plan_card, summary
from punchboard.pieces.faces import FaceRenderer
from punchboard.read.bundled import built_in_templates
from punchboard.read.yaml_file import parse_yaml
from punchboard.template.compiler import Template

_OWN_BINDINGS = re.compile(r"  # What the card shows\..*?\n\n", re.DOTALL)
_INTRODUCTION = "  # What the card shows. Between {{ and }} stands one of the table's columns.\n"


def automatic_card(renderer: FaceRenderer, component: Component) -> Template:
    plan = plan_card(component)
    if renderer.game.table and component.rows:
        renderer.problems.note(
            component.place,
            f"{summary(plan, component)}; to change that, give --column PART=HEADING",
        )
    source = renderer.template_files.source(Reference(AUTOMATIC_CARD, component.place))
    file = source.place.file
    bindings = Bindings(component, plan, renderer).text()
    own = parse_yaml(bindings, file, renderer.problems).entries(file)
    source.made_from.append((file, bindings.encode(errors="surrogatepass")))
    source.lets = own | {name: node for name, node in source.lets.items() if name not in own}
    return renderer.compile(source)


def template_text(bindings: Bindings) -> str:
    """A template of the user's own that draws the same card, given a copy of `card-parts`."""
    text = (built_in_templates() / "card.yaml").read_text(encoding="utf-8").replace("builtin:", "")
    return _OWN_BINDINGS.sub(lambda _: f"{_INTRODUCTION}{bindings.text()}\n", text, count=1)
