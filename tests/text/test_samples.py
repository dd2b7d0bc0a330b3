"""The manual's sample, and the frozen game of rules text."""

import re
from types import SimpleNamespace

import punchboard
from support import ROOT
from text.typeset import fronts, said

FROZEN = SimpleNamespace(path=ROOT / "tests/compatibility/rules-text")


def test_the_sample_needs_only_a_short_plain_template():
    template = (ROOT / "docs/duel/templates/card.yaml").read_text("utf-8")
    assert len(template.splitlines()) <= 40
    assert not re.search(r"replace|repeat|\{% for|include", template)
    assert punchboard.check(ROOT / "docs/duel") == []


def test_the_recipes_in_the_picture_print_cleanly():
    assert punchboard.check(ROOT / "docs/text-recipes") == []


def test_the_frozen_game_prints_the_same_words():
    assert said(fronts(FROZEN)[0]) == (
        "Flying Carpet Flying (Only flyers can block it.), Armour 2 (Prevent 2 damage.) "
        ": Gain +1 and . Draw a rare card. Pay or . “It’s mostly safe.” Flying is gone. Flying 1/2"
    )
    assert "Armour N: Prevent N damage." in said(fronts(FROZEN, "book")[0])
    assert "Vol: Seules les créatures" in said(fronts(FROZEN, "book", lang="fr")[0])
