"""Writing these exports takes minutes. What a change to a game can break is found before that."""

from dataclasses import replace

import pytest

import punchboard
from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.exporters.job import ExportJob
from punchboard.exporters.placing import matched
from punchboard.exporters.registry import target_named
from punchboard.exporters.settings import Settings
from punchboard.model.game import Reference
from punchboard.read.bundled import bundled_games


@pytest.mark.parametrize("name", bundled_games())
def test_a_factory_can_make_and_box_it_and_every_vendor_has_its_decks(tmp_path, name):
    game = replace(punchboard.load(name), rules=[], figures={})
    for component in game.components.values():
        if component.kind != "booklet":  # Art takes long, and has no bearing on sizes.
            component.template = component.back = Reference("builtin:arrow", component.place)
    proof = make_proof(game, Options(home_sheets=False))

    def job_for(target):
        settings = Settings(target, target_named(target), game, {}, proof.problems)
        return ExportJob(target, proof, settings, tmp_path)

    decks = {component for component in game.components.values() if component.kind == "card"}
    for vendor in ("gamecrafter", "mpc", "drivethru"):
        assert decks <= dict(matched(job_for(vendor))).keys()
    # Whatever the game does not skip or buy, The Game Crafter has too, tuck boxes included.
    crafter = job_for("gamecrafter")
    assert dict(matched(crafter)).keys() == crafter.components.keys()

    factory = job_for("offset")
    first = next(target_named("offset").files(factory), None)
    assert [str(problem) for problem in proof.problems if problem.level == "error"] == []
    assert first.name == "parts-list.csv"
    assert factory.made["parts fit the box"]
