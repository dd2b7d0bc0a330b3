"""Google Sheets links as people paste them, to the address of their data."""

from __future__ import annotations

import re

from punchboard.model.problems import Fault
from punchboard.model.wording import quoted

_LINK = re.compile(r"\s*([a-z][a-z0-9+.-]+://|docs\.google\.com/)", re.IGNORECASE)
_SHEET = re.compile(
    r"(?:https?://)?docs\.google\.com(?:/a/[\w.-]+)?/spreadsheets(?:/u/\d+)?"
    r"/d/(?P<published>e/)?(?P<id>[\w-]+)(?P<rest>[/?#]\S*)?",
    re.ASCII,
)
_TAB = re.compile(r"[?#&]gid=(\d+)", re.ASCII)


def is_link(text: str) -> bool:
    return bool(_LINK.match(text))


def export_path(link: str, *, every_tab: bool) -> str:
    """Only the sheet's id and the tab's number are taken from the link."""
    match = _SHEET.fullmatch(link.strip())
    if not match:
        raise Fault(
            f"{quoted(link)} is not a Google Sheets link, and no other kind is fetched; copy the "
            "address that starts with https://docs.google.com/spreadsheets/d/, or download the file"
        )
    # A tab asked for by name as CSV loses the cells of mixed columns, so the workbook is fetched.
    kind = "xlsx" if every_tab else "csv"
    tabs = [] if every_tab else _TAB.findall(match["rest"] or "")
    if match["published"]:
        tab = f"gid={tabs[-1]}&single=true&" if tabs else ""
        return f"/spreadsheets/d/e/{match['id']}/pub?{tab}output={kind}"
    tab = f"&gid={tabs[-1]}" if tabs else ""
    return f"/spreadsheets/d/{match['id']}/export?format={kind}{tab}"
