import re

from tests.docs.pages import PAGES
from tests.support import ROOT


def test_the_contents_list_every_page_once():
    listed = re.findall(r"^\| \[[^]]+\]\(([^)]+)\)", PAGES["README.md"], re.MULTILINE)
    assert sorted(listed) == sorted(PAGES.keys() - {"README.md"})


def test_every_picture_is_used_and_all_are_small():
    pictures = list((ROOT / "docs" / "images").iterdir())
    text = "".join(PAGES.values()) + (ROOT / "README.md").read_text(encoding="utf-8")
    assert {path.name for path in pictures} == set(re.findall(r"images/(\w+\.png)", text))
    assert sum(path.stat().st_size for path in pictures) < 1_500_000
