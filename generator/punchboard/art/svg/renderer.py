"""SVG to PNG in a process of its own: a few odd numbers can make the renderer abort or never end.

This file is also that process's script, and so it imports nothing of ours.
"""

from __future__ import annotations

import base64
import json
import subprocess
import sys

_PATIENCE_SECONDS = 60
_MOST_MEMORY = 2**31
_REFUSED = 3


class CannotRender(Exception):
    """Its text says why."""


def render(sources: list[str]) -> list[bytes]:
    """A PNG for each. They may have no text, since the renderer is given no fonts."""
    try:
        done = subprocess.run(
            [sys.executable, "-P", __file__],
            input=json.dumps(sources).encode(),
            capture_output=True,
            timeout=_PATIENCE_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise CannotRender(f"it takes more than {_PATIENCE_SECONDS} seconds") from None
    except OSError as error:
        raise CannotRender(f"the renderer cannot start: {error.strerror}") from None
    if done.returncode == _REFUSED:
        raise CannotRender(done.stdout.decode(errors="replace"))
    if done.returncode:
        raise CannotRender("it is too much for the renderer")
    return [base64.b64decode(png) for png in done.stdout.split()]


def _serve() -> None:
    if sys.platform == "linux":
        import resource

        cpu = resource.RLIMIT_CPU, _PATIENCE_SECONDS  # in case our parent is killed
        for kind, most in ((resource.RLIMIT_DATA, _MOST_MEMORY), (resource.RLIMIT_CORE, 0), cpu):
            given, hard = resource.getrlimit(kind)
            if not 0 <= given <= most:
                resource.setrlimit(kind, (most, hard))

    import resvg_py

    try:
        pngs = [
            resvg_py.svg_to_bytes(source, dpi=96, skip_system_fonts=True)
            for source in json.load(sys.stdin.buffer)
        ]
    except (ValueError, RuntimeError) as error:
        sys.stdout.buffer.write(str(error).encode())
        sys.exit(_REFUSED)
    sys.stdout.buffer.write(b" ".join(map(base64.b64encode, pngs)))


if __name__ == "__main__":
    _serve()
