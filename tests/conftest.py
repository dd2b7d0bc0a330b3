import pytest
from hypothesis import settings

from support import ROOT, Folder

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# What `make quick` leaves out: the folders whose tests mostly start processes, build whole games or
# rasterise sheets, and any other file that takes more than about five seconds.
SLOW = [
    "authoring",
    "builder",
    "changes",
    "cli",
    "compatibility",
    "editor",
    "exporters",
    "fuzz",
    "games",
    "preview",
    "reliability",
    "sheets",
    "system",
    "tuning",
    "write",
    "edit/test_random_edits.py",
    "expressions/test_sandbox.py",
    "layout/test_odd_input.py",
    "pieces/test_automatic_card.py",
    "pieces/test_nets.py",
    "test_docs.py",
]


def pytest_collection_modifyitems(items):
    slow = {ROOT / "tests" / name for name in SLOW}
    for item in items:
        if slow.intersection([item.path, *item.path.parents]):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="session")
def no_user_folders(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        home = tmp_path_factory.mktemp("home")
        patch.setenv("PUNCHBOARD_SETTINGS", str(home / "settings.yaml"))
        patch.setenv("PUNCHBOARD_CACHE", str(home / "cache"))
        yield


@pytest.fixture
def game(tmp_path):
    return Folder(tmp_path)
