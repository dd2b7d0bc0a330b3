import pytest
from hypothesis import settings

from support import Folder

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def no_user_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PUNCHBOARD_SETTINGS", str(tmp_path_factory.mktemp("home") / "settings.yaml"))
        yield


@pytest.fixture
def game(tmp_path):
    return Folder(tmp_path)
