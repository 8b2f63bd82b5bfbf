"""A window's menus and shortcuts, built from its commands."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from misjump.ui.kit.commands import MENU_ORDER, Command, without_mnemonic
from misjump.ui.kit.waiting_clicks import when_ready
from misjump.ui.session import Session


class Menus:
    def __init__(self, window: QMainWindow, session: Session, commands: Iterable[Command]) -> None:
        self._window = window
        self._session = session
        self.commands = sorted(commands, key=lambda command: command.group)
        self.actions = {command.id: self._action(command) for command in self.commands}
        self._is_running = False
        self._states: dict[str, tuple[str, bool]] = {}
        self._menus: dict[str, QMenu] = {}
        self._last_group: dict[str, int] = {}
        used = {command.menu.split("/")[0] for command in self.commands}
        for title in MENU_ORDER:
            if (name := without_mnemonic(title)) in used:
                self._menus[name] = window.menuBar().addMenu(name)
                # Alt and its letter open it, without the underline that a mnemonic would draw.
                QShortcut(QKeySequence.mnemonic(title), window, partial(self._open, name))
                self._menus[name].setToolTipsVisible(True)
                self._menus[name].aboutToShow.connect(self._ask_again)
        for command in self.commands:
            self._menu_for(command.menu, command.group).addAction(self.actions[command.id])
        self.refresh()
        session.commands_changed.connect(self._refresh_between_edits)
        session.command_wanted.connect(self.run)

    def menu(self, path: str) -> QMenu:
        return self._menus[path]

    def run(self, id_: str) -> None:
        """Unless it is disabled, or this window does without it."""
        if action := self.actions.get(id_):
            self._ask_again()
            action.trigger()

    def refresh(self) -> None:
        """Ask each command again for its text, and whether it is enabled and ticked."""
        if not self._is_running:
            self._ask_again()

    def _refresh_between_edits(self) -> None:
        if not self._session.is_editing:
            self.refresh()

    def _ask_again(self) -> None:
        for command in self.commands:
            action = self.actions[command.id]
            state = command.current_text(), command.is_enabled()
            if state != self._states.get(command.id):
                self._states[command.id] = state
                action.setText(state[0])
                action.setEnabled(state[1])
            if command.checked:
                action.setChecked(command.checked())

    def _open(self, name: str) -> None:
        self._window.menuBar().setActiveAction(self._menus[name].menuAction())

    def _action(self, command: Command) -> QAction:
        action = QAction(self._window)
        action.setObjectName(command.id)
        action.setShortcuts([key for keys in command.keys for key in _sequences(keys)])
        action.setToolTip(command.tip)
        action.setCheckable(command.checked is not None)
        action.triggered.connect(partial(self._run_when_ready, command))
        return action

    def _menu_for(self, path: str, group: int) -> QMenu:
        if path not in self._menus:
            parent, _, title = path.rpartition("/")
            self._menus[path] = self._menu_for(parent, group).addMenu(title)
            self._menus[path].setToolTipsVisible(True)
        if self._last_group.setdefault(path, group) != group:
            self._menus[path].addSeparator()
            self._last_group[path] = group
        return self._menus[path]

    def _run_when_ready(self, command: Command, _checked: bool = False) -> None:
        def run() -> None:
            # An earlier click that also waited may have disabled it, or opened a dialog.
            if command.is_enabled() and QApplication.activeModalWidget() in (None, dialog):
                self._run(command)

        dialog = QApplication.activeModalWidget()
        when_ready(self._session, command.getting_ready, run)

    def _run(self, command: Command) -> None:
        # Once at the end, however many times the command changes things on its way.
        was_running, self._is_running = self._is_running, True
        try:
            command.run()
        finally:
            self._is_running = was_running
        self.refresh()


def _sequences(keys: str | QKeySequence.StandardKey) -> list[QKeySequence]:
    return [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
