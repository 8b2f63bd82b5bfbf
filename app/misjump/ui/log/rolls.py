"""An entry's rolls, read back from the lines that the log keeps."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from misjump.rules.words import sentence
from misjump.ui.kit.labels import Text
from misjump.ui.kit.roll_table import RollRow, roll_table
from misjump.ui.kit.theme import Tone, theme

_ROLL = re.compile(r"(?P<what>.+?) rolled (?P<dice>\d+) (?P<sums>on .+?) → (?P<result>.+)")


class RollTable(Text):
    """Set out only once it is shown, since a battle has hundreds."""

    def __init__(self) -> None:
        super().__init__()
        self._rolls: Sequence[str] = ()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        theme().changed.connect(self._set_out)

    def show_rolls(self, rolls: Sequence[str]) -> None:
        self._rolls = rolls
        self._set_out()

    def showEvent(self, event: QShowEvent) -> None:
        self._set_out()

    def _set_out(self) -> None:
        if self.isVisible():
            self.setText(roll_table(map(_row, self._rolls)))


def _row(line: str) -> RollRow | str:
    if not (roll := _ROLL.fullmatch(line)):
        return line
    result = roll["result"]
    tone = Tone.GOOD if result.startswith("success") else Tone.PLAIN
    tone = Tone.HARM if "failure" in result else tone
    return RollRow(roll["dice"], f"{roll['what']}:", result, tone, sentence(roll["sums"]))
