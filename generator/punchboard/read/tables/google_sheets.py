"""Fetches a Google Sheet, and keeps a copy for when there is no network."""

from __future__ import annotations

import hashlib
import tempfile
import time
from contextlib import suppress
from http.client import HTTPException, HTTPResponse, IncompleteRead
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from punchboard.model import limits
from punchboard.model.problems import Fault, Place, Problems
from punchboard.read.tables.links import export_path
from punchboard.system.user_cache import cache_folder

ORIGIN = "https://docs.google.com"
TIMEOUT_SECONDS = 20.0

_FILE = "google-sheet"
_EXPORT_HOSTS = "-sheets.googleusercontent.com", "-docs.googleusercontent.com"
_PRIVATE = (
    "this sheet is private; in Google Sheets choose Share, and under General access choose "
    "'Anyone with the link'"
)
_MISSING = "Google has no such sheet or tab; copy the link again from the browser's address bar"
_REFUSALS = {400: _MISSING, 401: _PRIVATE, 403: _PRIVATE, 404: _MISSING, 410: _MISSING}


def fetch_sheet(link: str, problems: Problems, *, every_tab: bool) -> tuple[str, bytes]:
    """What messages call the sheet, and its bytes."""
    path = export_path(link, every_tab=every_tab)
    copy = cache_folder() / "sheets" / hashlib.sha256(path.encode()).hexdigest()[:32]
    try:
        data = _download(ORIGIN + path)
    except (OSError, HTTPException) as error:
        reason = f"cannot reach Google Sheets ({getattr(error, 'reason', error)})"
        try:
            data, saved = copy.read_bytes(), time.localtime(copy.stat().st_mtime)
        except OSError:
            raise Fault(f"{reason}, and no copy is saved yet; check your connection") from None
        when = time.strftime("%Y-%m-%d %H:%M", saved)
        problems.warning(Place(_FILE), f"{reason}, so the copy saved on {when} was used")
    else:
        _save(data, copy)
    return _FILE, data


def is_sheet_host(address: str) -> bool:
    parts = urlsplit(address)
    if f"{parts.scheme}://{parts.netloc}" == ORIGIN:
        return True
    return parts.scheme == "https" and parts.netloc.endswith(_EXPORT_HOSTS)


class _SheetHostsOnly(HTTPRedirectHandler):
    def redirect_request(self, *arguments: Any, **options: Any) -> Request | None:
        request = super().redirect_request(*arguments, **options)
        if request and not is_sheet_host(request.full_url):
            raise Fault(f"Google pointed to {request.host}, as it does to sign in, so {_PRIVATE}")
        return request


def _download(address: str) -> bytes:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    try:
        with build_opener(_SheetHostsOnly).open(address, timeout=TIMEOUT_SECONDS) as response:
            if response.headers.get_content_type() == "text/html":
                raise Fault(_PRIVATE)
            data = _body(response, deadline)
    except HTTPError as error:
        error.close()
        if error.code in _REFUSALS:
            raise Fault(_REFUSALS[error.code]) from None
        raise
    if data[:200].lstrip().lower().startswith((b"<!doctype html", b"<html")):
        raise Fault(_PRIVATE)
    return data


def _body(response: HTTPResponse, deadline: float) -> bytes:
    data = bytearray()
    while chunk := response.read1(2**16):
        data += chunk
        if len(data) + (response.length or 0) > limits.FILE_BYTES:
            raise Fault(f"this sheet is larger than the limit of {limits.FILE_BYTES // 10**6} MB")
        if time.monotonic() > deadline:
            raise TimeoutError("timed out")
    if response.length:
        raise IncompleteRead(bytes(data), response.length)
    return bytes(data)


def _save(data: bytes, copy: Path) -> None:
    with suppress(OSError):  # A cache that cannot be written is no reason to stop a build.
        copy.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=copy.parent, delete=False) as aside:
            aside.write(data)
        Path(aside.name).replace(copy)
