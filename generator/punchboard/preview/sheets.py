"""The pages of print.pdf, as the page shows them."""

from __future__ import annotations

from punchboard.builder.print_files import PrintFiles
from punchboard.builder.proof import Proof
from punchboard.drawing.digest import Digests
from punchboard.model.values import Value
from punchboard.model.wording import counted
from punchboard.preview.pictures import Pictures
from punchboard.sheets.advice import how_to_print


def sheets_of(proof: Proof, pictures: Pictures, digests: Digests) -> dict[str, Value]:
    """Blank backs are left out, and the other pages keep their numbers."""
    files = PrintFiles(proof)
    groups: list[dict[str, Value]] = []
    pages = proof.options.tracked("Laying out sheets", files.pages(), files.sheets)
    for number, (drawing, bookmark) in enumerate(pages, 1):
        if bookmark or not groups:
            groups.append({"title": bookmark, "pages": []})
        if drawing.art.items:
            groups[-1]["pages"].append([number, pictures.exhibit(drawing, digests)])
    return {
        "amount": counted(files.sheets, "sheet"),
        "advice": how_to_print(proof.sections, proof.settings),
        "size": list(proof.settings.paper.size),
        "groups": groups,
    }
