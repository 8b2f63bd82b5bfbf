"""Works the real window at random, by its commands, buttons, fields and map."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QTabBar,
)

from misjump.campaign.campaign import Edit
from misjump.campaign.events import Flight
from misjump.campaign.storage.text import CampaignWriter, read_text
from misjump.files.reading import decoded
from misjump.ui.kit.background import ThreadedWork
from misjump.ui.kit.dice_field import DiceField
from tests.campaign.sheets.reading import INPUTS
from tests.ui.driver import LEFT

# They leave the campaign and its history, or the window, or restyle it, which is slow.
_LEFT_OUT = (
    *("campaign.new", "campaign.open", "campaign.recent", "campaign.demo", "campaign.welcome"),
    *("campaign.showcase", "campaign.recover", "quit", "download", "help.", "theme.", "text."),
    "players.open",
)
THEMES = {
    "battle": ("battle.", "start-battle", "encounters", "new-encounter"),
    "system": ("system.", "fly.", "ship.refuel", "campaign.stars_mask"),
    "voyage": ("prepare.", "jump.rest", "transit."),
    "jump": ("jump.", "transit.", "ship.refuel", "time."),
    "stranded": ("stranded.", "time."),
    "import": ("import.", "crew.", "ship.", "log."),
    "anything": ("",),
}
"""How the ids of each theme's commands begin."""
_ACTIONS_A_PAINTING = 6
"""Painting after each would take most of the time."""
_DICE = ("", "", "", "", "2", "2", "3", "5", "7", "9", "12", "1", "6 6", "20", "a", "b", "l", "-1")
_TEXTS = (
    *("", " ", "0", "1", "3", "40", "999999", "-2", "2.5", "1910", "1427", "200-1105", "3 weeks"),
    *("Rosa", "Long Odds", "Berth #7: <b>& co", "!x", "null", "very long " * 12, "Pilot 2"),
)
_KEYS = tuple(
    getattr(Qt.Key, f"Key_{name}")
    for name in (
        "Return",
        "Return",
        "Escape",
        "Tab",
        "Up",
        "Down",
        "Left",
        "Right",
        "Space",
        "Delete",
    )
)


class RandomReferee:
    """It keeps to one theme at a time, since actions picked from all would never get far."""

    def __init__(self, window, seed):
        self.window, self.session, self.rng = window, window.session, Random(seed)
        self.done = []
        """In words, to find the cause of a failure."""
        self.reached = set()
        self._start = self.session.campaign
        self._theme = "anything"
        self._writer = CampaignWriter()
        # A button can start a new campaign, which has a history of its own.
        self.session.campaign_opened.connect(lambda: setattr(self, "_start", self.session.campaign))
        self.run("players.open")

    def play(self, theme, actions):
        self._theme = theme
        self.close_dialogs()
        getattr(self, f"_begin_{theme}", lambda: None)()
        for _ in range(actions):
            self._act()
            self.settle()

    def check_it_reloads(self, folder):
        data = self._writer.write(self.session.campaign, folder)
        again = read_text(decoded(data), folder / "game.yaml", folder)
        assert again.warnings == ()
        assert again.campaign == self.session.campaign

    def undo_everything(self):
        self.close_dialogs()
        while index := self.session.history.index():
            self.window.menus.run("undo")
            assert self.session.history.index() == index - 1
        self.settle()
        assert self.session.campaign == self._start

    def run(self, command):
        self.done.append(f"run {command}")
        self.window.menus.run(command)
        self.settle()

    def settle(self):
        """Waits for work on threads, so that a seed plays the same way each time."""
        for each in QApplication.topLevelWidgets():
            each.setUpdatesEnabled(len(self.done) % _ACTIONS_A_PAINTING == 0)
        QApplication.processEvents()
        for work in self.window.findChildren(ThreadedWork):
            if work.is_running:
                work.wait()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if isinstance(chooser := self._top(), QFileDialog):
            chooser.reject()
        if not self.session.has_audience and self.done[-1] != "run players.open":
            self.run("players.open")
        self.reached.update(self._states())

    def close_dialogs(self):
        while (top := self._top()) is not self.window:
            top.reject() if isinstance(top, QDialog) else top.close()
            self.settle()

    def _states(self) -> Iterator[str]:
        campaign = self.session.campaign
        battle, new = campaign.battle, campaign.log[len(self._start.log) :]
        states = {
            "jump": campaign.jump,
            "outcome": any(entry.jump for entry in new),
            "flight": any(isinstance(entry.event, Flight) for entry in new),
            "system": self.session.opened_system,
            "voyage": self.window.map.voyage,
            "stranded": campaign.ship_hex and not self.session.atlas.world_at(campaign.ship_hex),
            "battle": battle,
            "jumping out": battle and battle.state.jump_out,
            "import": len(campaign.crew) > len(self._start.crew),
        }
        yield from (name for name, is_so in states.items() if is_so)

    def _begin_jump(self):
        self._leave_battle_and_jump()
        self.run("ship.refuel")
        self.close_dialogs()
        if self._is_due("outcome") or self._is_due("stranded"):
            self.window.map.play.set_what_if(False)
        self._select_near(2)
        self.run("map.jump_here")

    def _begin_system(self):
        self._leave_battle_and_jump()
        self.run("system.ship")
        for flight in self.rng.sample(("fly.in", "fly.giant", "fly.out"), 2):
            self.run(flight)

    def _begin_stranded(self):
        self._begin_jump()
        self.run("jump.outcome.misdirected")
        self._leave_battle_and_jump()
        campaign, atlas = self.session.campaign, self.session.atlas
        if "stranded" not in self.reached and (ship := campaign.ship) and ship.position:
            # The misjump came out at a world.
            empty = next(each for each in ship.position.within(9) if not atlas.world_at(each))
            adrift = campaign.with_ship(replace(ship, position=empty, fuel=1, unrefined_fuel=0))
            self.session.do(Edit("Strand the ship", adrift))
        self.run("stranded.open")

    def _begin_voyage(self):
        self._leave_battle_and_jump()
        self._select_near(8)
        self.run("prepare.voyage_here")

    def _begin_battle(self):
        if not self.session.campaign.battle:
            self._leave_battle_and_jump()
            self.run("start-battle")
            self._press_enter()
        self.run("place.battle")
        if self._is_due("jumping out"):
            self._confirm("battle.jump")

    def _begin_import(self):
        path = self.rng.choice(sorted(INPUTS.iterdir()))
        QApplication.clipboard().setText(path.read_text("utf-8"))
        self.run("import.paste")
        if self._is_due("import"):
            self._accept()

    def _is_due(self, state):
        return state not in self.reached or self.rng.random() < 0.5

    def _leave_battle_and_jump(self):
        if self.session.campaign.battle:
            self._confirm("battle.end")
            self._confirm("battle.close")
        if self.session.campaign.jump:
            self.run("jump.rest")
            self._press_enter()
            self.close_dialogs()
        if self.session.campaign.transit:
            self.run("transit.emerge")
            self.run("transit.position")

    def _press_enter(self):
        self.done.append(f"Enter on {type(self.window.focusWidget()).__name__}")
        QTest.keyClick(self.window.focusWidget() or self.window, Qt.Key.Key_Return)
        self.settle()

    def _confirm(self, command):
        self.run(command)
        self._accept()
        self.close_dialogs()

    def _accept(self):
        if (button := getattr(self._top(), "ok_button", None)) and button.isVisible():
            self.done.append(f"press {button.text()}")
            button.click()
            self.settle()

    def _select_near(self, parsecs):
        ship = self.session.campaign.ship
        if worlds := self._worlds_near(ship.position if ship else None, parsecs):
            self.session.show_on_map(self.rng.choice(worlds))
            self.done.append(f"select {self.session.selected}")

    def _worlds_near(self, here, parsecs):
        here = here or self.session.near
        near = (each for each in here.within(parsecs) if each != here)
        return [each for each in near if self.session.atlas.world_at(each)]

    def _top(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def _act(self):
        top = self._top()
        if isinstance(top, QMenu):
            self._pick_from(top)
            return
        actions = {
            self._press_button: 5,
            self._type: 2,
            self._choose: 1,
            self._click: 2,
            self._key: 2,
        }
        if top is self.window:
            actions |= {self._command: 5, self._throw: 8, self._undo_or_redo: 1}
        else:
            actions |= {lambda _: self._accept(): 2, lambda _: self.close_dialogs(): 1}
        self.rng.choices(list(actions), list(actions.values()))[0](top)

    def _any(self, top, *kinds):
        found = [each for kind in kinds for each in top.findChildren(kind)]
        usable = [
            each
            for each in found
            if each.isVisible() and each.isEnabled() and each.window() is top.window()
        ]
        if not usable:
            return None
        widget = self.rng.choice(usable)
        name = widget.accessibleName() or getattr(widget, "text", str)()
        self.done.append(f"{type(widget).__name__} {name!r} in {type(top).__name__}")
        return widget

    def _command(self, _top):
        wanted = THEMES[self._theme if self.rng.random() < 0.8 else "anything"]
        ids = [
            id_
            for id_, action in self.window.menus.actions.items()
            if action.isEnabled() and id_.startswith(wanted) and not id_.startswith(_LEFT_OUT)
        ]
        if ids:
            self.run(self.rng.choice(ids))

    def _undo_or_redo(self, _top):
        self.run(self.rng.choice(("undo", "undo", "redo")))

    def _press_button(self, top):
        # Mostly in the place itself: the bar and the rail lead away from the theme.
        page = self.window.places[self.session.place].page
        is_free = top is not self.window or self.rng.random() < 0.1
        if (button := self._any(top if is_free else page, QAbstractButton)) is None:
            return
        # A button's menu would wait for a real click.
        if menu := getattr(button, "menu", lambda: None)():
            menu.popup(button.mapToGlobal(QPoint()))
        else:
            button.click()

    def _pick_from(self, menu):
        items = [
            each
            for each in menu.actions()
            if each.isEnabled() and each.text() and not each.objectName().startswith(_LEFT_OUT)
        ]
        if items and self.rng.random() < 0.8:
            menu.setActiveAction(item := self.rng.choice(items))
            self.done.append(f"pick {item.text()}")
            QTest.keyClick(menu, Qt.Key.Key_Return)
        else:
            menu.close()

    def _throw(self, top):
        if field := self._any(top, DiceField):
            self._enter(field, self.rng.choice(_DICE))
        else:
            self._press_button(top)

    def _type(self, top):
        if field := self._any(top, QLineEdit, QPlainTextEdit):
            ship = self.session.campaign.ship
            near = self._worlds_near(ship and ship.position, 2)
            names = [self.session.atlas.world_at(each).name for each in near[:3]]
            self._enter(field, self.rng.choice([*_TEXTS, *filter(str.isascii, names)]))

    def _enter(self, field, text):
        self.done.append(f"type {text!r}")
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
        is_dice = isinstance(field, DiceField)
        QTest.keyClick(
            field, Qt.Key.Key_Return if is_dice or self.rng.random() < 0.5 else Qt.Key.Key_Tab
        )

    def _choose(self, top):
        box = self._any(top, QComboBox, QTabBar, QAbstractSpinBox)
        if isinstance(box, QTabBar):
            box.setCurrentIndex(self.rng.randrange(box.count()))
        elif box:
            for _ in range(self.rng.randint(1, 4)):
                QTest.keyClick(box, self.rng.choice((Qt.Key.Key_Down, Qt.Key.Key_Up)))

    def _click(self, top):
        """Anywhere, which is mostly on the map, a system, a ship's plan or a list."""
        at = QPoint(*(round(self.rng.random() * side) for side in top.size().toTuple()))
        widget = top.childAt(at)
        if widget is None or isinstance(widget, (QAbstractButton, QMenuBar)):
            return
        self.done.append(f"click {type(widget).__name__} at {at.toTuple()}")
        click = self.rng.choice((QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick))
        click(widget, LEFT, pos=widget.mapFrom(top, at))

    def _key(self, top):
        focused, key = top.focusWidget() or top, self.rng.choice(_KEYS)
        if focused.isVisible() and not (
            isinstance(focused, QAbstractButton) and getattr(focused, "menu", lambda: None)()
        ):
            self.done.append(f"{key.name} on {type(focused).__name__}")
            QTest.keyClick(focused, key)
