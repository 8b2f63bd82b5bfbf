"""Which pages there are to read, and in what order."""

import re
from pathlib import Path

from misjump.files.bundled import bundled
from misjump.frozen import frozen

_GROUP = re.compile(r"^## (.+)((?:\n(?!## ).*)*)", re.MULTILINE)
_ENTRY = re.compile(r"^- \[([^\]]+)\]\(([^)#]+)\)", re.MULTILINE)


@frozen
class Page:
    title: str
    path: Path
    group: str = ""


def manual_pages(folder: Path) -> list[Page]:
    """The front page, and those listed under its headings. Any others are for developers."""
    front = folder / "README.md"
    pages = [Page("Contents", front)]
    for group, listing in _GROUP.findall(read_page(front)):
        pages += (Page(title, folder / name, group) for title, name in _ENTRY.findall(listing))
    return pages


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
