"""An entry's rolls as a table: the dice, what they were for and what came of it, then the sums."""

import re
from collections.abc import Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent

from misjump.rules.words import sentence
from misjump.ui.kit.labels import Text
from misjump.ui.kit.theme import Size, Tone, theme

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
            rows = "".join(map(_row, self._rolls))
            self.setText(f"<table cellspacing=0 cellpadding=4>{rows}</table>")


def _row(line: str) -> str:
    look = theme()
    if not (roll := _ROLL.fullmatch(line)):
        return f"<tr><td></td><td>{escape(line)}</td></tr>"
    result = roll["result"]
    tone = Tone.GOOD if result.startswith("success") else Tone.PLAIN
    ink = look.colours.of(Tone.HARM if "failure" in result else tone).name()
    small = f"font-size:{look.px(Size.CAPTION)}px; color:{look.colours.quiet.name()}"
    return (
        f"<tr><td align=right style='font-weight:600; padding-right:8px'>{roll['dice']}</td>"
        f"<td>{escape(roll['what'])}: "
        f"<span style='font-weight:600; color:{ink}'>{escape(result)}</span><br>"
        f"<span style='{small}'>{escape(sentence(roll['sums']))}</span></td></tr>"
    )
