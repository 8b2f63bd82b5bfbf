"""The field in the bar that finds a world, a hex, a subsector, a sector or a command."""

import re
from collections.abc import Callable, Iterable
from enum import IntEnum, auto
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget
from shiboken6 import isValid

from misjump.atlas.places import read_address
from misjump.atlas.search.finding import Kind, Match
from misjump.atlas.search.spelling import fold
from misjump.errors import BadInputError
from misjump.rules.words import clipped
from misjump.ui.kit.commands import Command, without_mnemonic
from misjump.ui.kit.completion import MOST_ROWS, Completion, places_for
from misjump.ui.kit.dice_field import DiceField
from misjump.ui.kit.icons import paint_icon
from misjump.ui.kit.keys import ENTER, spelt
from misjump.ui.kit.result_list import Row, place_row
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session

_PURPOSE = "Find a world or a command"
_HINT = "Try a world's name, a hex such as 1910, or a word of a command"
_LIST_WIDTH = 440
_ROWS_KEPT_FOR_COMMANDS = 3
_SMALL_WORDS = ("the", "and", "for", "its", "all", "are", "one", "out")
"""Like "a" and "to", they are words of many commands, and the start of many names."""


class _Rank(IntEnum):
    """The order of the list. Part of a world's name must not run a command."""

    WHOLE_NAME = auto()
    WHOLE_COMMAND = auto()
    WORDS_OF_COMMAND = auto()
    START_OF_NAME = auto()
    START_OF_COMMAND = auto()
    PART_OF_NAME = auto()
    DISABLED_COMMAND = auto()
    MENU_OR_TIP = auto()
    MISTYPED_NAME = auto()


class FindBox(QLineEdit):
    world_found = Signal(object)
    """With its hex, once that is selected."""
    area_found = Signal(object)
    """With the Match of a subsector or a sector."""
    filters_wanted = Signal(str)
    """With the name to begin from."""
    lit = Signal(object)
    """With the hexes to light up on the map: the worlds listed, and none when the list closes."""

    def __init__(
        self, session: Session, commands: Callable[[], Iterable[Command]], map_view: QWidget
    ) -> None:
        super().__init__()
        self._session, self._commands, self._map_view = session, commands, map_view
        self._came_from: QWidget | None = None
        self.named: Callable[[], Iterable[tuple[str, str, Callable[[], object]]]] = tuple
        """What else has a name: each with what it is, and how to open it."""
        self.setPlaceholderText(_PURPOSE)
        self.setAccessibleName(_PURPOSE)
        self.setToolTip(f"{_PURPOSE} ({spelt('Ctrl+F')})")
        self.setProperty("kind", "search")
        self.completion = Completion(self, session, self._rows_for, _LIST_WIDTH)
        self.completion.tab_chooses = False
        self.completion.chosen.connect(self._take)
        self.completion.listed.connect(self.lit)
        theme().changed.connect(self._fit)
        self._fit()

    def commands(self) -> list[Command]:
        return [Command("find", "Edit", f"&{_PURPOSE}…", self._start, ("Ctrl+F",), group=80)]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = theme().px(16)
        with QPainter(self) as painter:
            room = QRectF(10, (self.height() - side) / 2, side, side)
            paint_icon(painter, "search", room, theme().colours.quiet)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.text().strip():
            # The list closes whenever another sector has loaded behind it.
            self.completion.hide()
            self.completion.chosen.emit(self._rows_for(self.text())[0].value)
        elif event.key() in (*ENTER, Qt.Key.Key_Down):
            self.completion.offer(self.text() or " ")
        elif event.key() == Qt.Key.Key_Escape:
            self._finish(self._came_from)
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        self.setMinimumWidth(theme().px(110))
        self.setMaximumWidth(theme().px(290))
        self.setTextMargins(theme().px(16) + 7, 0, 0, 0)

    def _start(self) -> None:
        if not self.hasFocus():
            self._came_from = self.window().focusWidget()
        self.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.selectAll()

    def _rows_for(self, text: str) -> list[Row]:
        if not text:
            return []
        atlas, near = self._session.atlas, self._session.near
        commands = self._ranked_names(text) + _ranked_commands(text, self._commands())
        matches = places_for(atlas, text, near, Kind)
        origin = self._session.campaign.ship_hex or near
        places = [(_rank_of(text, match), place_row(atlas, match, origin)) for match in matches]
        if commands:
            places = [each for each in places if each[0] is not _Rank.MISTYPED_NAME]
        del places[MOST_ROWS - min(len(commands), _ROWS_KEPT_FOR_COMMANDS) :]
        rows = [row for _, row in sorted(places + commands, key=lambda each: each[0])][:MOST_ROWS]
        if text.strip() and not rows:
            rows = [self._nothing_found(text)]
        filters = Row(
            partial(self._open_filters, text if places else ""),
            "filter",
            "Search with filters…",
            "By starport, tech level, trade code and more",
            aside=spelt("F5"),
            is_set_apart=bool(rows),
        )
        return [*rows, filters]

    def _ranked_names(self, text: str) -> list[tuple[_Rank, Row]]:
        def open_(show: Callable[[], object]) -> None:
            self._finish(None)
            show()

        found: list[tuple[_Rank, Row]] = []
        typed = _words(text)
        for name, what, show in self.named() if typed else ():
            if rank := _command_rank(typed, _words(name), ""):
                # Before the commands that only mention it.
                rank = _Rank.WHOLE_COMMAND if rank is _Rank.WORDS_OF_COMMAND else rank
                found.append((rank, Row(partial(open_, show), "hidden", name, what)))
        return found

    def _nothing_found(self, text: str) -> Row:
        hint, why = _HINT, f"No world or command is called “{clipped(text.strip())}”"
        try:
            read_address(self._session.atlas, text, self._session.near)
        except BadInputError as error:
            hint = why = str(error)
        return Row(partial(self._session.announced.emit, why), "info", "Nothing found", hint)

    def _take(self, chosen: Match | Command | Callable[[], object]) -> None:
        if isinstance(chosen, Match):
            self._show(chosen)
        elif isinstance(chosen, Command) and not chosen.is_enabled():
            title = without_mnemonic(chosen.current_text()).rstrip("…")
            self._session.announced.emit(f"“{title}” cannot be used just now")
        elif isinstance(chosen, Command):
            # The keyboard first, since the command may want it for itself.
            self._finish(self._came_from)
            self._session.command_wanted.emit(chosen.id)
        else:
            chosen()

    def _show(self, match: Match) -> None:
        session = self._session
        if match.kind is Kind.WORLD:
            session.show_on_map(match.hex)
            self.world_found.emit(match.hex)
        else:
            self.area_found.emit(match)
        is_rolling = bool(session.campaign.jump or session.what_if)
        was_at_dice = isinstance(self._came_from, DiceField)
        self._finish(self._came_from if is_rolling and was_at_dice else None)

    def _open_filters(self, text: str) -> None:
        self._finish(None)
        self.filters_wanted.emit(text.strip())

    def _finish(self, wanted: QWidget | None) -> None:
        """Hands the keyboard to ``wanted``, or else to the map if that is in sight."""
        self.clear()
        self._came_from = None
        for widget in (wanted, self._map_view):
            if widget and isValid(widget) and widget.isVisible() and widget.isEnabled():
                widget.setFocus()
                return
        self.clearFocus()


def _rank_of(text: str, match: Match) -> _Rank:
    key, name = fold(text), fold(match.name)
    if key == name or key.endswith(match.hex.number):
        return _Rank.WHOLE_NAME
    if name.startswith(key):
        return _Rank.START_OF_NAME
    return _Rank.PART_OF_NAME if key in name else _Rank.MISTYPED_NAME


def _ranked_commands(text: str, commands: Iterable[Command]) -> list[tuple[_Rank, Row]]:
    if not (typed := _words(text)):
        return []
    found = []
    for command in commands:
        title, menu = without_mnemonic(command.current_text()), without_mnemonic(command.menu)
        rank = _command_rank(typed, _words(title), f"{menu} {command.tip}")
        if rank is None or command.id == "find":
            continue
        if command.is_enabled():
            detail = " · ".join(filter(None, (menu.replace("/", " › "), command.tip)))
            icon = "check" if command.checked and command.checked() else "right"
            keys = spelt(command.keys[0]) if command.keys else ""
            found.append((rank, Row(command, icon, title, detail, aside=keys)))
        elif rank is not _Rank.MENU_OR_TIP:
            row = Row(command, "info", title, "Cannot be used just now", is_dimmed=True)
            found.append((_Rank.DISABLED_COMMAND, row))
    return found


def _command_rank(typed: list[str], title: list[str], about: str) -> _Rank | None:
    if typed == title:
        return _Rank.WHOLE_COMMAND
    letters = "".join(typed)
    if set(typed) <= set(title) and len(letters) > 2 and letters not in _SMALL_WORDS:
        return _Rank.WORDS_OF_COMMAND
    if _each_starts_a_word(typed, title):
        return _Rank.START_OF_COMMAND
    return _Rank.MENU_OR_TIP if _each_starts_a_word(typed, title + _words(about)) else None


def _each_starts_a_word(typed: list[str], words: list[str]) -> bool:
    return all(any(word.startswith(start) for word in words) for start in typed)


def _words(text: str) -> list[str]:
    return [word for word in map(fold, re.split(r"[\s/-]+", text)) if word]
