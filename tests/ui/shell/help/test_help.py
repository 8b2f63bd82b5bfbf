import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QKeySequence, QTextCursor, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMainWindow

from misjump import __version__
from misjump.atlas.atlas import Atlas
from misjump.files.bundled import bundled
from misjump.ui.kit.commands import Command
from misjump.ui.session import Session
from misjump.ui.shell.help.icon import app_icon
from misjump.ui.shell.help.menu import HelpMenu
from misjump.ui.shell.help.page_view import fill
from misjump.ui.shell.help.pages import manual_pages
from misjump.ui.shell.help.reader import Reader
from misjump.ui.shell.help.typesetting import anchors
from misjump.ui.shell.menus import Menus

FILLER = "A line.\n\n" * 100


@pytest.fixture
def host(qtbot):
    window = QMainWindow()
    qtbot.addWidget(window)
    return window


@pytest.fixture
def reader(host, tmp_path):
    pages = {
        "README.md": "## Guide\n\n- [Zed](z.md): z\n\n## Reference\n\nText.\n\n- [Ay](a.md)\n",
        "z.md": f"# Z\n\nOne corsair.\n\n{FILLER}Two corsairs.",
        "a.md": f"# A\n\n![Wide](wide.png)\n\n{FILLER}## For real, or not?\n\nA corsair.\n\n"
        + FILLER,
        "new.md": "# For developers\n\nA dragon.\n",
    }
    for name, text in pages.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    picture = QImage(3000, 300, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.red)
    picture.save(str(tmp_path / "wide.png"))
    made = Reader(host, "Manual", manual_pages(tmp_path))
    made.show()
    return made


def titles(reader):
    return [reader.contents.item(row).text() for row in range(reader.contents.count())]


def test_contents_have_the_listed_pages_in_their_groups(reader):
    assert titles(reader) == ["Contents", "GUIDE", "Zed", "REFERENCE", "Ay"]


def test_the_arrow_keys_pass_over_a_groups_heading(reader):
    seen = []
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Up):
        QTest.keyClick(reader.contents, key)
        seen.append(reader.view.path.name)
    assert seen == ["z.md", "a.md", "z.md"]


def test_a_link_goes_to_its_heading_and_back_returns(reader):
    reader.contents.setCurrentRow(2)
    reader.view.scroll_to(300)
    reader.view.anchorClicked.emit(QUrl("a.md#for-real-or-not"))
    assert reader.contents.currentItem().text() == "Ay"
    assert reader.view.textCursor().block().text() == "For real, or not?"
    assert 0 <= reader.view.cursorRect().top() < 40
    reader.back.click()
    assert (reader.view.path.name, reader.view.verticalScrollBar().value()) == ("z.md", 300)


def test_a_web_link_goes_to_the_browser(reader, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    reader.view.anchorClicked.emit(QUrl("https://example.invalid/"))
    assert opened == [QUrl("https://example.invalid/")]
    assert reader.view.path.name == "README.md"


def test_a_table_after_code_reads_as_it_was_written(reader, tmp_path):
    page = tmp_path / "table.md"
    page.write_text("    code\n\n| Flag | Takes |\n|---|---|\n| `ID\\|FILE` | <name> |\n", "utf-8")
    reader.go_to(page)
    text = reader.view.toPlainText()
    assert text[text.index("Flag") :].split() == ["Flag", "Takes", "ID|FILE", "<name>"]
    (table,) = reader.view.document().rootFrame().childFrames()
    assert table.firstCursorPosition().block().text() == "Flag"


def test_a_missing_page_says_so(reader):
    reader.view.anchorClicked.emit(QUrl("gone.md"))
    assert "cannot be read" in reader.view.toPlainText()


def test_a_picture_is_drawn_and_fits(reader):
    reader.contents.setCurrentRow(4)
    assert reader.view.grab().toImage().pixelColor(300, 90) == Qt.GlobalColor.red
    assert reader.view.horizontalScrollBar().maximum() == 0


def test_find_runs_through_every_page_and_round_again(reader):
    reader.sought.setText("CORSAIR")
    found = []
    for _ in range(4):
        QTest.keyClick(reader.sought, Qt.Key.Key_Return)
        found.append(reader.view.textCursor().block().text())
    assert found == ["One corsair.", "Two corsairs.", "A corsair.", "One corsair."]
    reader.sought.setText("dragon")
    QTest.keyClick(reader.sought, Qt.Key.Key_Return)
    assert reader.problem.text() == "No page has “dragon”."


def test_shortcuts_come_from_the_commands(host):
    commands = [
        Command("a", "View/Panels", "R&&&D…", print, ("F9", "Ctrl+9")),
        Command("b", "File", lambda: "&Save", print, (QKeySequence.StandardKey.Save,)),
        Command("c", "Jump", "No keys", print),
    ]
    menus = HelpMenu(host, lambda: commands).shortcuts.menus
    assert [(menu, *keys) for menu, keys in menus.items()] == [
        ("File", "Save"),
        ("View", "Panels › R&D"),
    ]
    assert menus["View"]["Panels › R&D"][0] == "F9"


def test_shortcuts_do_not_name_the_step_that_undo_would_take(host):
    undo = Command("undo", "Edit", lambda: "&Undo Treat Rosa", print, ("Ctrl+Z",))
    assert list(HelpMenu(host, lambda: [undo]).shortcuts.menus["Edit"]) == ["Undo"]


def test_the_manual_leaves_the_window_usable(host):
    menu = HelpMenu(host, list)
    menus = Menus(host, Session(Atlas(), parent=host), menu.commands())
    menus.actions["help.manual"].trigger()
    assert menu.manual.isVisible()
    assert not menu.manual.isModal()
    assert "Making a jump" in titles(menu.manual)


def test_about_has_the_version_and_every_notice(host):
    about = HelpMenu(host, list).about
    assert f"Misjump {__version__}" in [label.text() for label in about.findChildren(QLabel)]
    text = ""
    for row in range(about.contents.count()):
        about.contents.setCurrentRow(row)
        text += about.view.toPlainText()
    for notice in (
        "Permission is hereby granted, free of charge",
        "owned by Mongoose Publishing",
        "15. COPYRIGHT NOTICE",
        "Steve Jackson Games",
        "Samardan Press",
        "Freelance Traveller",
        "Joshua Bell",
        "SIL OPEN FONT LICENSE",
        "GNU LESSER GENERAL PUBLIC LICENSE",
    ):
        assert notice in text


def test_the_icon_is_drawn(qapp):
    image = app_icon().pixmap(32).toImage()
    assert (image.pixelColor(0, 0).alpha(), image.pixelColor(16, 16).alpha()) == (0, 255)


def links(document):
    cursor = QTextCursor(document)
    while cursor.movePosition(QTextCursor.MoveOperation.NextCharacter):
        shape = cursor.charFormat()
        yield shape.toImageFormat().name() if shape.isImageFormat() else shape.anchorHref()


def parsed(path):
    document = QTextDocument()
    fill(document, path)
    return document


@pytest.mark.parametrize("path", sorted(bundled("docs").glob("*.md")), ids=lambda path: path.name)
def test_every_link_and_picture_leads_to_something_that_ships(qapp, path):
    for link in set(links(parsed(path))) - {""}:
        if not re.match(r"https?:", link):
            name, _, anchor = link.partition("#")
            target = Path(path.parent, name or path).resolve()
            assert target.is_file(), link
            assert target.relative_to(bundled()).parts[0] in ("docs", "resources", "LICENSE"), link
            assert not anchor or anchor in anchors(parsed(target)), link
