"""Which pages there are to read, and in what order."""

import re
from dataclasses import dataclass
from pathlib import Path

from misjump.files.bundled import bundled

_ROW = re.compile(r"^\|\s*\[([^\]]+)\]\(([^)#]+)\)", re.MULTILINE)
_TITLE = re.compile(r"^# (.+)", re.MULTILINE)


@dataclass(frozen=True)
class Page:
    title: str
    path: Path


def manual_pages(folder: Path) -> list[Page]:
    """The front page, those in its table, then any that the table leaves out."""
    front = folder / "README.md"
    titles = {front: "Contents"}
    for title, name in _ROW.findall(read_page(front)):
        titles.setdefault(folder / name, title)
    for path in sorted(folder.glob("*.md")):
        heading = _TITLE.search(read_page(path))
        titles.setdefault(path, heading[1] if heading else path.stem)
    return [Page(title, path) for path, title in titles.items()]


def legal_pages() -> list[Page]:
    """A desktop build adds the licences of the software inside it to ``resources/legal``."""
    texts = sorted(bundled("resources", "legal").glob("*.txt"), key=lambda path: path.name.lower())
    return [
        Page("Credits", bundled("docs", "credits.md")),
        Page("Misjump's licence", bundled("LICENSE")),
        Page("The font's licence", bundled("resources", "fonts", "LICENSE.txt")),
        *(Page(path.stem.replace("-", " "), path) for path in texts),
    ]


def read_page(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError as error:
        return f"This page cannot be read: {path}: {error.strerror}"
