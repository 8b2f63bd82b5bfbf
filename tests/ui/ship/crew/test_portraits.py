import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QMessageBox

from misjump.campaign.colours import COLOURS
from misjump.errors import BadInputError
from misjump.ui.kit.tokens import Face, Token, face_of
from misjump.ui.ship.crew.editor import CharacterEditor
from misjump.ui.ship.crew.portraits import MOST_MEGABYTES, SIDE, read_portrait
from tests.ui.driver import click, drag_enter


@pytest.fixture
def picture(tmp_path):
    image = QImage(900, 1400, QImage.Format.Format_RGB32)
    image.fill(QColor("blue"))
    image.save(str(path := tmp_path / "Rosa.PNG"), "png")
    return path


def drop_file(widget, path, point):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(widget, drag_enter(point, *rest))
    QApplication.sendEvent(widget, QDropEvent(QPointF(point), *rest))


def drop_on_rosa(window, path):
    roster = window.ship.page.crew.roster
    drop_file(roster.viewport(), path, roster.visualItemRect(roster.item(1)).center())


def colour_in(qtbot, face):
    qtbot.addWidget(token := Token(60, face))
    token.resize(60, 60)
    return token.grab().toImage().pixelColor(30, 10)


def test_a_portrait_is_small_and_square_and_fills_the_token(qtbot, picture):
    portrait = read_portrait(picture)
    assert len(portrait) < 10_000
    assert QImage.fromData(portrait).size().toTuple() == (SIDE, SIDE)
    red, green, blue, _ = colour_in(qtbot, Face("Rosa", "#ff0000", portrait)).getRgb()
    assert max(red, green) < 10 < 245 < blue


def test_a_portrait_that_cannot_be_read_leaves_the_plain_token(qtbot):
    assert colour_in(qtbot, Face("Rosa", "#ff0000", b"no picture")).name() == "#ff0000"


def test_what_cannot_be_a_portrait_is_refused_with_the_reason(tmp_path):
    (tmp_path / "words.png").write_text("Not a picture")
    with (tmp_path / "heavy.jpg").open("wb") as heavy:
        heavy.truncate(MOST_MEGABYTES * 10**6 + 1)
    vast = QImage(9000, 9000, QImage.Format.Format_Mono)
    vast.fill(0)
    vast.save(str(tmp_path / "vast.png"))
    for name, reason in (
        ("words.png", "words.png is not a picture"),
        ("heavy.jpg", "heavy.jpg is too large: the most is 25 MB"),
        ("vast.png", "vast.png is too large: it is 9,000 by 9,000 pixels"),
        ("gone.png", "gone.png is not a file"),
    ):
        with pytest.raises(BadInputError, match=reason):
            read_portrait(tmp_path / name)


def test_a_picture_dropped_on_the_roster_becomes_a_portrait(qtbot, window, picture):
    with qtbot.waitSignal(window.session.campaign_changed):
        drop_on_rosa(window, picture)
    assert face_of(window.session.campaign, "Rosa").portrait == read_portrait(picture)
    picture.write_text("Spoilt")
    drop_on_rosa(window, picture)
    qtbot.waitUntil(lambda: window.findChild(QMessageBox) is not None)
    assert "Rosa.PNG is not a picture" in window.findChild(QMessageBox).text()
    assert window.session.history.count() == 1


def test_the_editor_sets_a_colour_and_a_portrait_and_takes_it_away(qtbot, window, picture):
    def rosa():
        return face_of(window.session.campaign, "Rosa")

    window.ship.crew.edit("Rosa")
    editor = window.findChild(CharacterEditor)
    with qtbot.waitSignal(editor.face.refused):
        drop_file(editor, picture.parent, editor.rect().center())
    assert "is not a file" in editor.problem.text()
    with qtbot.waitSignal(editor.face.changed):
        drop_file(editor, picture, editor.rect().center())
    click(editor.face.swatches["Teal"])
    editor.accept()
    assert rosa() == Face("Rosa", COLOURS["Teal"], read_portrait(picture))
    window.ship.crew.edit("Rosa")
    editor = QApplication.activeModalWidget()
    click(editor.face.portrait)
    editor.accept()
    assert rosa() == Face("Rosa", COLOURS["Teal"])
