"""The manual's pages as text."""

from tests.support import ROOT

PAGES = {
    path.name: path.read_text(encoding="utf-8") for path in sorted((ROOT / "docs").glob("*.md"))
}
