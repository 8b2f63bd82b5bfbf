"""Works the real window as a referee does: with clicks and keys."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from misjump.rules.hexes import Hex
from misjump.starmap.overlays.jump import JumpOverlay

HOME = Hex.at((0, 0), 13, 26)
NEXT_DOOR = Hex.at((0, 0), 14, 27)
LEFT = Qt.MouseButton.LeftButton


def drag_enter(point, *rest):
    """Older Qts take only whole pixels, and newer ones warn of them."""
    try:
        return QDragEnterEvent(QPointF(point), *rest)
    except TypeError:
        return QDragEnterEvent(QPointF(point).toPoint(), *rest)


def shown(qtbot, window):
    # Marked as saved, or closing it would stop to ask.
    qtbot.addWidget(window, before_close_func=lambda _: window.session.mark_saved())
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    settle(qtbot, window)
    return window


def settle(qtbot, window):
    view = window.map.view
    qtbot.waitUntil(lambda: view.viewport == view.destination)


def point_of(window, hex_):
    return QPointF(*window.map.view.viewport.pixel_of(hex_)).toPoint()


def markers(window):
    """The jump that is drawn on the map, if one is."""
    return next((o for o in window.map.view.overlays() if isinstance(o, JumpOverlay)), None)


def prompt(window):
    """The wizard's headline: the roll that it waits for, or else the outcome."""
    wizard = window.map.wizard
    if window.map.play.shown:
        return wizard.aftermath.outcome.kind.text()
    return wizard.card.prompt.headline.text()


def click_hex(window, hex_):
    QTest.mouseClick(window.map.view, LEFT, pos=point_of(window, hex_))


def drag_hex(window, start, end):
    view = window.map.view
    QTest.mousePress(view, LEFT, pos=point_of(window, start))
    QTest.mouseMove(view, point_of(window, end))
    QTest.mouseRelease(view, LEFT, pos=point_of(window, end))


def click(widget):
    assert widget.isVisible()
    assert widget.isEnabled()
    corner = widget.rect().center()
    corner.setX(min(corner.x(), 10))
    QTest.mouseClick(widget, LEFT, pos=corner)


def enter(*lines):
    """Each line goes to whatever has the focus, followed by Enter."""
    for line in lines:
        QTest.keyClicks(QApplication.focusWidget(), str(line))
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)


def hold_enter(is_marked):
    """The repeats of a key that stays down. Under X11, Qt often fails to mark them as such."""
    for instant in range(1, 20):
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            event = QKeyEvent(
                kind, Qt.Key.Key_Enter, Qt.KeyboardModifier.KeypadModifier, "", is_marked
            )
            event.setTimestamp(0 if is_marked else instant)
            QApplication.sendEvent(QApplication.focusWidget(), event)


def press(window, keys):
    QTest.keySequence(QApplication.focusWidget() or window, keys)


def pick(combo, text):
    index = combo.findText(text)
    assert index >= 0, text
    combo.setCurrentIndex(index)


def run(window, command):
    window.menus.refresh()
    assert window.menus.actions[command].isEnabled()
    window.menus.actions[command].trigger()
