import os
import socket
import sys

import pytest
from hypothesis import settings

from tests.support import ROOT

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":
    # There the offscreen plugin looks for fonts only in a folder.
    os.environ.setdefault("QT_QPA_FONTDIR", str(ROOT / "resources" / "fonts"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the settings and data of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MISJUMP_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def dead_address():
    """A port that the tests hold, and never listen on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(autouse=True)
def no_real_site(monkeypatch, dead_address):
    """No test reaches Traveller Map."""
    monkeypatch.setenv("MISJUMP_TRAVELLER_MAP", dead_address)
