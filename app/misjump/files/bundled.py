"""Finds the files that ship with the program."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]


def bundled(*parts: str) -> Path:
    """``LICENSE``, or a path under ``resources``, ``sectors`` or ``docs``."""
    # A wheel or a desktop build carries them inside the package; a checkout has them at its top.
    root = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parents[1]
    return root.joinpath(*parts)
