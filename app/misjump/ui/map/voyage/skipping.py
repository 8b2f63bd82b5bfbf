"""Asks which stop of a voyage to skip ahead to."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from misjump.atlas.places import short_place_name
from misjump.rules.words import counted, whole_percent
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.controls import Picker
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import Hint, Text, menu_text
from misjump.ui.kit.popover import Popover
from misjump.ui.kit.theme import Size
from misjump.ui.map.voyage.planner import Planner
from misjump.ui.session import Session

SKIP_TIP = "To a stop of your choice, with the program rolling each jump on the way"


class SkipPopover(Popover):
    def __init__(self, session: Session, planner: Planner, owner: QWidget) -> None:
        self._session = session
        self._planner = planner
        self.stop = Picker[int]("The stop to skip ahead to")
        self.outlook = Hint(size=Size.CAPTION)
        self.skip = Button("", self._skip, kind=Kind.PRIMARY)
        title = Text("Skip ahead to", bold=True)
        super().__init__(owner, title, self.stop, self.outlook, self.skip, width=302)
        self.setAccessibleName("Skip ahead")
        self.stop.currentIndexChanged.connect(self._describe)
        self._list_closed = QTimer(self, singleShot=True)
        for watched in (self.stop, self.stop.view()):
            watched.installEventFilter(self)

    def ask_at(self, anchor: QWidget) -> None:
        """It opens on the selected stop, or else on the last."""
        voyage, atlas, selected = self._planner.voyage, self._session.atlas, self._session.selected
        if not (voyage and voyage.legs):
            return
        ahead = list(voyage.stops[1:])
        self.stop.offer(
            (f"{short_place_name(atlas, leg.plan.destination)} · {leg.arrives}", legs)
            for legs, leg in enumerate(voyage.legs, start=1)
        )
        self.stop.show_value(ahead.index(selected) + 1 if selected in ahead else len(ahead))
        self._describe()
        self.open_at(anchor)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter skips. In the open list it only chooses, though Qt then passes it to the field."""
        if watched is not self.stop:
            if event.type() == QEvent.Type.Hide:
                self._list_closed.start(0)
            return False
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in ENTER:
            if not (event.isAutoRepeat() or self._list_closed.isActive()):
                self._skip()
            return True
        return False

    def _describe(self) -> None:
        voyage, legs = self._planner.voyage, self.stop.currentIndex() + 1
        if not (voyage and 0 < legs <= voyage.jumps):
            return
        part = replace(voyage, stops=voyage.stops[: legs + 1], legs=voyage.legs[:legs])
        self.outlook.setText(
            f"The program rolls {counted(legs, 'jump')}, and stops at any that goes wrong. "
            f"The chance that none does is {whole_percent(1 - part.risk)}."
        )
        self.skip.setText(
            menu_text(f"Skip to {short_place_name(self._session.atlas, part.stops[-1])}")
        )

    def _skip(self) -> None:
        self.close()
        self._planner.skip_ahead(self.stop.value())
