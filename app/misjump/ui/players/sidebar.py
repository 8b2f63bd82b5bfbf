"""The words beside the players' map, in type that grows with the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from misjump.campaign.knowledge import Knowledge
from misjump.starmap.style import load_style
from misjump.ui.kit.labels import Text

_LINES_HIGH = 32
_LETTERS_WIDE = 16
_ROLLS_SHOWN = 6
_SHRINKING = (1.0, 0.88, 0.76, 0.64, 0.52)


class Sidebar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        colours = load_style().colours
        self.status, self.headline, self.details = Text(), Text(bold=True), Text()
        self.rolls, self.notes = Text(), Text()
        self._sizes: dict[Text, float] = {}
        for label, name, size, colour in (
            (self.status, "Ship, date and fuel", 0.9, colours.jump_range),
            (self.headline, "What is happening", 1.8, colours.text),
            (self.details, "Details", 1.0, colours.text),
            (self.rolls, "Rolls", 0.9, colours.text),
            (self.notes, "Notes", 0.8, colours.label),
        ):
            label.setParent(self)
            label.setAccessibleDescription(name)
            label.setAlignment(Qt.AlignmentFlag.AlignTop)
            label.setPalette(_palette(label, QPalette.ColorRole.WindowText, colour))
            self._sizes[label] = size
        self.setPalette(_palette(self, QPalette.ColorRole.Window, colours.uncharted))
        self.setAutoFillBackground(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_knowledge(self, known: Knowledge) -> None:
        self.status.setText(known.status.replace(" · fuel", "\nFuel"))
        self.headline.setText(known.headline)
        self.details.setText("\n\n".join(known.details))
        self.rolls.setText("\n".join(f"• {roll}" for roll in known.rolls[-_ROLLS_SHOWN:]))
        self._arrange()

    def show_notes(self, notes: str) -> None:
        if notes != self.notes.text():
            self.notes.setText(notes)
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Nobody can scroll a television, so the type shrinks until all fits. Notes go first."""
        unit = min(self.height() / _LINES_HIGH, self.width() / _LETTERS_WIDE)
        *main, notes = self._sizes
        margin = round(unit * 0.8)
        for shrink in _SHRINKING:
            top = margin
            for label in main:
                top = self._place(label, unit * shrink, margin, top)
            if top <= self.height():
                break
        for shrink in _SHRINKING:
            if self._place(notes, unit * shrink, margin, top) <= self.height():
                break

    def _place(self, label: Text, unit: float, margin: int, top: int) -> int:
        """Gives the top of the next."""
        font = label.font()
        font.setPixelSize(max(9, round(unit * self._sizes[label])))
        label.setFont(font)
        width = self.width() - 2 * margin
        height = label.heightForWidth(width) if label.text() else 0
        label.setGeometry(margin, top, width, height)
        return top + height + margin if height else top


def _palette(widget: QWidget, role: QPalette.ColorRole, colour: QColor) -> QPalette:
    palette = widget.palette()
    palette.setColor(role, colour)
    return palette
