"""Text too small to read."""

from __future__ import annotations

from collections.abc import Iterator

from punchboard.lint.faces import Face
from punchboard.lint.findings import Flaw
from punchboard.model.lengths import POINT
from punchboard.model.wording import quoted

_LABEL_PT = 6
_BODY_PT = 7
_WORDS_IN_A_LABEL = 10
_SLACK_PT = 0.05


def small_text(face: Face) -> Iterator[Flaw]:
    for passage in face.scene.passages:
        points = passage.size / POINT
        if points >= _BODY_PT - _SLACK_PT or not any(map(str.isalnum, passage.label)):
            continue
        runs = passage.parts[0][0].runs
        is_body = runs[0].y != runs[-1].y and len(passage.label.split()) > _WORDS_IN_A_LABEL
        least = _BODY_PT if is_body else _LABEL_PT
        if points < least - _SLACK_PT:
            yield Flaw(
                passage.origin,
                f"{quoted(passage.label)} prints at {round(points, 1):g} pt, too small to read",
                f"give it {least} pt or more, with a larger box or fewer words if it has shrunk",
                least - points,
            )
