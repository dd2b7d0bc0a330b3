import pytest
from hypothesis import settings

from support import Folder

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
