"""Makes the pictures in docs/images/ from the running program. Run it with the Python in .venv.

Each scene opens the demo afresh, with seeded dice, and works it by its keys, menus and buttons.
Name some scenes on the command line to make only those.
"""

import os
import sys
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QAction, QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from misjump.atlas.loading import load_atlas
from misjump.campaign.demo import demo_campaign
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session
from misjump.ui.shell.window import MainWindow

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
SIZE = 1366, 768
SEED = 3
MISJUMP_DICE = "7", "11", "2", "L", "5", "6", "12", "27"
"""As docs/going-wrong.md has the reader type them."""
PASTED = """\
Ada 7879A6 Astrogation-1, Electronics (sensors)-1
Bram 6A8776 Pilot (spacecraft)-2, Gunner (turret)-1
Cleo 778B95 Engineer (J-drive)-2, Medic-1
Dov 987755 Navigation-1, Turret Weapons-2, Repair-1
"""
_STILL_MS = 500
"""Longer than the map ever rests between two steps of a glide, or of sharpening."""
_PATIENCE_SECONDS = 60
_MOST_ANSWERS = 200


class Referee:
    def __init__(self) -> None:
        self.window = MainWindow(Session(load_atlas().atlas, demo_campaign()), Random(SEED))
        self.window.resize(*SIZE)
        self.window.show()
        self.turn_to(self.window)

    def turn_to(self, window: QWidget) -> None:
        window.activateWindow()
        wait_until(window.isActiveWindow)
        still_picture(window)

    def press(self, keys: str) -> None:
        QTest.keySequence(self._focus(), QKeySequence(keys))
        pause(20)

    def enter(self, *lines: str) -> None:
        for line in lines:
            QTest.keyClicks(self._focus(), line)
            self.press("Return")

    def choose(self, text: str) -> None:
        """The menu item with this text."""
        items = self.window.findChildren(QAction)
        next(item for item in items if item.text().replace("&", "") == text).trigger()
        pause(20)

    def click(self, text: str) -> None:
        """The button with this text."""
        buttons = self.window.findChildren(QAbstractButton)
        next(each for each in buttons if each.isVisible() and each.text() == text).click()
        pause(20)

    def plot(self, destination: str) -> None:
        self.press("Ctrl+J")
        self.enter(destination)
        self.turn_to(self.window)
        self.expect("Milford needs")

    def look_up(self, place: str) -> None:
        self.press("Ctrl+F")
        self.enter(place)
        # Off the screen, nothing hands the keyboard back when a list of places closes.
        self.turn_to(self.window)

    def open_players_screen(self) -> QWidget:
        self.press("F9")
        screen = window_titled("Misjump: the players")
        screen.resize(*SIZE)
        self.turn_to(self.window)
        return screen

    def sees(self, start: str) -> bool:
        labels = (each for each in QApplication.allWidgets() if isinstance(each, QLabel))
        return any(label.isVisible() and label.text().startswith(start) for label in labels)

    def expect(self, start: str) -> None:
        """So that a changed program stops the script, instead of giving a wrong picture."""
        wait_until(lambda: self.sees(start))

    def leave(self) -> None:
        """Hidden and not closed, since closing would ask about unsaved work."""
        for window in QApplication.topLevelWidgets():
            window.hide()

    def _focus(self) -> QWidget:
        return QApplication.focusWidget() or self.window


def pause(milliseconds: int) -> None:
    """Not QTest.qWait, which holds Python's lock and so starves the window's threads."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_until(is_so: Callable[[], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not is_so():
        if time.monotonic() > deadline:
            raise TimeoutError("the window never came to the state that the picture needs")
        pause(20)


def still_picture(window: QWidget) -> QImage:
    """Taken once the map has stopped gliding and is sharp, which is when it stops changing."""
    pictures = [window.grab().toImage()]

    def is_still() -> bool:
        pause(_STILL_MS)
        pictures.append(window.grab().toImage())
        return pictures[-1] == pictures[-2]

    wait_until(is_still)
    return pictures[-1]


def window_titled(start: str) -> QWidget:
    windows = QApplication.topLevelWidgets()
    return next(
        each for each in windows if each.isVisible() and each.windowTitle().startswith(start)
    )


def new_campaign(referee: Referee) -> QWidget:
    referee.press("Ctrl+N")
    return referee.window


def importing(referee: Referee) -> QWidget:
    QApplication.clipboard().setText(PASTED)
    referee.choose("Paste to import…")
    return window_titled("Import")


def roles(referee: Referee) -> QWidget:
    referee.press("F3")
    return referee.window


def roll(referee: Referee) -> QWidget:
    referee.look_up("Tinderbox")
    referee.plot("Tinderbox")
    referee.enter(*MISJUMP_DICE[:2])
    referee.expect("Nikki needs")
    return referee.window


def misjump(referee: Referee) -> QWidget:
    referee.plot("Tinderbox")
    referee.enter(*MISJUMP_DICE)
    referee.expect("Stranded")
    return referee.window


def mishap(referee: Referee) -> QWidget:
    referee.plot("Tinderbox")
    referee.enter("2", "L", "11", "9", "5")
    referee.expect("Astrogation mishap")
    return referee.window


def stranded(referee: Referee) -> QWidget:
    referee.choose("Offer lines to read aloud")
    misjump(referee)
    referee.click("Skip to the arrival")
    still_picture(referee.window)
    referee.choose("Low power")
    referee.expect("Power for 6 weeks")
    return referee.window


def landings(referee: Referee) -> QWidget:
    referee.plot("Tinderbox")
    referee.press("Ctrl+Shift+L")
    return referee.window


def voyage(referee: Referee) -> QWidget:
    referee.press("F6")
    referee.enter("Port Zeller")
    wait_until(lambda: referee.window.map.voyage is not None)
    referee.turn_to(referee.window)
    referee.press("Ctrl+Shift+G")
    referee.expect("Milford needs")
    referee.enter("9", "9", "9", "")
    referee.press("F6")
    return referee.window


def trials(referee: Referee) -> QWidget:
    referee.choose("Try an encounter")
    wait_until(lambda: not referee.window.battle.encounters.trials.playing.is_running)
    return referee.window


def battle(referee: Referee) -> QWidget:
    referee.press("Ctrl+K")
    referee.press("Return")
    for _ in range(_MOST_ANSWERS):
        if referee.sees("Tamsin, which shot"):
            return referee.window
        referee.press("Return")
    raise RuntimeError("the corsair never fired: try another seed")


def players(referee: Referee) -> QWidget:
    screen = referee.open_players_screen()
    referee.plot("Tinderbox")
    referee.enter(*MISJUMP_DICE, "", "", "")
    referee.expect("In jump, day 3")
    return screen


def players_battle(referee: Referee) -> QWidget:
    screen = referee.open_players_screen()
    battle(referee)
    return screen


SCENES: dict[str, Callable[[Referee], QWidget]] = {
    scene.__name__: scene
    for scene in (
        *(new_campaign, importing, roles, roll, misjump, mishap, stranded),
        *(landings, voyage, trials, battle, players, players_battle),
    )
}


def in_256_colours(picture: QImage) -> QImage:
    """A third of the size. Near-twins share a colour, which leaves room for the rare ones."""
    picture = picture.convertToFormat(QImage.Format.Format_RGB32)
    counts = Counter(memoryview(picture.constBits()).cast("I"))
    commonest: dict[int, int] = {}
    for colour, _ in counts.most_common():
        is_dark = not colour & 0xC0C0C0
        commonest.setdefault(colour & (0xFCFCFC if is_dark else 0xF0F0F0), colour)
    return picture.convertToFormat(QImage.Format.Format_Indexed8, list(commonest.values())[:256])


def save(picture: QImage, path: Path) -> None:
    if not in_256_colours(picture).save(str(path), quality=0):
        raise OSError(f"{path} cannot be written")
    print(f"{path.name}: {path.stat().st_size // 1000} kB")


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication(["misjump"])
    # A blinking cursor would keep the picture from ever being still.
    application.setCursorFlashTime(0)
    for name in sys.argv[1:] or SCENES:
        with TemporaryDirectory() as home:
            os.environ["MISJUMP_HOME"] = home
            theme().load()
            referee = Referee()
            save(still_picture(SCENES[name](referee)), FOLDER / f"{name}.png")
            referee.leave()


if __name__ == "__main__":
    main()
