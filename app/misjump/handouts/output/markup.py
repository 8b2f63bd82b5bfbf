"""The HTML from which Qt sets rich text, on paper or in the window."""

from collections.abc import Iterable
from html import escape


def escaped(text: str) -> str:
    """With its line breaks kept."""
    return "<br>".join(map(escape, text.splitlines()))


def element(tag: str, content: str, **attributes: object) -> str:
    """``content`` is HTML, so a user's text must be ``escaped`` first."""
    opening = "".join(f' {name}="{value}"' for name, value in attributes.items())
    return f"<{tag}{opening}>{content}</{tag}>"


def html_table(rows: Iterable[Iterable[str]], **attributes: object) -> str:
    """As wide as its page. Each row is of ``td`` or ``th`` elements."""
    content = "".join(element("tr", "".join(cells)) for cells in rows)
    return element("table", content, width="100%", **attributes)
