"""Where the program keeps its own files for this user."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    """The platform's place for a program's data, unless ``MISJUMP_HOME`` names another."""
    chosen = os.environ.get("MISJUMP_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Misjump", appauthor=False)
