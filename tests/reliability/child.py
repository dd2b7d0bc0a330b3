"""The command line in a process of its own, under limits that leave this one alone."""

import os
import subprocess
import sys

import pytest

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs links, signals or resource limits")

GIGABYTE = 2**30


def command(*arguments, before="", **limits):
    """`before` is Python to run first. Limits go by the names that follow `RLIMIT_`."""
    lines = [f"import resource; resource.setrlimit(resource.RLIMIT_{name}, ({most}, {most}))" for name, most in limits.items()]  # fmt: skip
    # As for the installed command, the current folder is not on the path.
    start = "import sys; sys.path = list(filter(None, sys.path))"
    script = "\n".join([start, *lines, before, "from punchboard.cli.main import run; run()"])
    return [sys.executable, "-c", script, *map(str, arguments)]


def run_alone(*arguments, cwd=None, env=None, **options):
    return subprocess.run(
        command(*arguments, **options),
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
