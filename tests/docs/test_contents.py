import re

from misjump.ui.shell.help.pages import manual_pages
from tests.docs.pages import PAGES
from tests.support import ROOT

FOR_DEVELOPERS = {"architecture.md", "development.md", "performance.md"}
IN_HELP = manual_pages(ROOT / "docs")


def test_help_lists_every_page_once_but_the_developers():
    assert sorted(page.path.name for page in IN_HELP) == sorted(PAGES.keys() - FOR_DEVELOPERS)


def test_no_link_leads_out_of_help_to_a_developers_page():
    for page in IN_HELP:
        linked = re.findall(r"\]\(([\w-]+\.md)", PAGES[page.path.name])
        assert FOR_DEVELOPERS.isdisjoint(linked), page.title


def test_each_page_of_the_guide_opens_with_a_picture():
    guide = [PAGES[page.path.name] for page in IN_HELP if page.group == "Guide"]
    assert guide
    assert [text for text in guide if not re.match(r"# .+\n\n!\[", text)] == []


def test_the_readme_links_only_to_files_that_exist():
    links = re.findall(r"\]\(([^)#]+)", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert {f"docs/{name}" for name in FOR_DEVELOPERS} <= set(links)
    assert [link for link in links if not (ROOT / link).is_file()] == []


def test_every_picture_is_used_and_all_are_small():
    pictures = list((ROOT / "docs" / "images").iterdir())
    text = "".join(PAGES.values()) + (ROOT / "README.md").read_text(encoding="utf-8")
    assert {path.name for path in pictures} == set(re.findall(r"images/(\w+\.png)", text))
    assert sum(path.stat().st_size for path in pictures) < 1_500_000
