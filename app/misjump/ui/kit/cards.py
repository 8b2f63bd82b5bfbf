"""Cards, and the small parts that fill them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.controls import column, laying_out_once
from misjump.ui.kit.gauges import Gauge
from misjump.ui.kit.icons import Icon
from misjump.ui.kit.labels import Hint, Text, restyle
from misjump.ui.kit.theme import GAP, Size, Tone, theme

_DEEPEST_LAYOUT = 12


class Card(QFrame):
    """Fill its ``body``. One that floats lies over a map, and keeps the pointer from it."""

    def __init__(self, *widgets: QWidget, floats: bool = False) -> None:
        super().__init__()
        self.setProperty("kind", "floating" if floats else "card")
        if floats:
            self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
            self.setCursor(Qt.CursorShape.ArrowCursor)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(12, 10, 12, 11)
        self.body.setSpacing(GAP)
        for widget in widgets:
            self.body.addWidget(widget)

    def set_tone(self, tone: Tone) -> None:
        """Of its edge."""
        restyle(self, "tone", tone.value)


class Rule(QFrame):
    """A hairline between parts."""

    def __init__(self, upright: bool = False) -> None:
        super().__init__()
        self.setProperty("kind", "rule")
        (self.setFixedWidth if upright else self.setFixedHeight)(1)


class Fact(QWidget):
    """An icon, a headline of a few words, and a quieter line beneath."""

    def __init__(
        self, icon: str = "info", headline: str = "", detail: str = "", tone: Tone = Tone.PLAIN
    ) -> None:
        super().__init__()
        self._icon, self.headline, self.detail = Icon(icon), Text(bold=True), Hint()
        words = QVBoxLayout()
        words.setSpacing(2)
        self.gauge: Gauge | None = None
        self._heading = QHBoxLayout()
        self._heading.addWidget(self.headline, stretch=1)
        words.addLayout(self._heading)
        words.addWidget(self.detail)
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.setSpacing(10)
        self.row.addWidget(self._icon, alignment=Qt.AlignmentFlag.AlignTop)
        self.row.addLayout(words, stretch=1)
        self.show_fact(icon, headline, detail, tone)

    def show_fact(
        self,
        icon: str,
        headline: str,
        detail: str,
        tone: Tone = Tone.PLAIN,
        share: float | None = None,
    ) -> None:
        """With a ``share``, from 0 to 1, a gauge stands beside the headline."""
        self._icon.show_icon(icon)
        self.headline.setText(headline)
        self.headline.set_tone(tone)
        self.detail.show_text(detail)
        if share is not None and self.gauge is None:
            self.gauge = Gauge(headline)
            self.gauge.setFixedWidth(theme().px(96))
            self._heading.addWidget(self.gauge)
        if self.gauge:
            self.gauge.setVisible(share is not None)
            self.gauge.setAccessibleName(headline)
            self.gauge.show_parts([(share or 0, Tone.ACCENT if tone is Tone.PLAIN else tone)], "")


class FactWords(NamedTuple):
    """The arguments of ``Fact.show_fact``."""

    icon: str
    headline: str
    detail: str = ""
    tone: Tone = Tone.PLAIN
    share: float | None = None


class FactList(QWidget):
    """A column of as many as there are to show. With none, it takes no room."""

    def __init__(self, gap: int = GAP, is_ruled: bool = True) -> None:
        super().__init__()
        self._is_ruled = is_ruled
        self.facts: list[Fact] = []
        self._rows: list[QWidget] = []
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(gap)
        self.hide()

    def making_rows(self, count: int) -> Iterator[None]:
        while len(self.facts) < count:
            self.facts.append(fact := Fact())
            self._rows.append(column(Rule(), fact, gap=GAP) if self._is_ruled else fact)
            self._layout.addWidget(self._rows[-1])
            self._rows[-1].hide()
            yield

    def show_facts(self, facts: Sequence[FactWords]) -> None:
        for _ in self.making_rows(len(facts)):
            pass
        with laying_out_once(self._layout):
            for fact, words in zip(self.facts, facts, strict=False):
                fact.show_fact(*words)
            for place, row in enumerate(self._rows):
                row.setVisible(place < len(facts))
        self.setVisible(bool(facts))


class Fold(QWidget):
    """A quiet line that opens to show sums, logs or what is rarely wanted."""

    toggled = Signal(bool)

    def __init__(self, title: str, content: QWidget) -> None:
        super().__init__()
        self.content = content
        self.button = Button(title, self._toggle, kind=Kind.LINK, icon="right")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.button)
        layout.addWidget(content)
        content.hide()

    @property
    def is_open(self) -> bool:
        return not self.content.isHidden()

    def set_open(self, is_open: bool) -> None:
        if is_open != self.is_open:
            self.content.setVisible(is_open)
            self.button.set_icon("down" if is_open else "right")
            self.button.setAccessibleDescription("Open" if is_open else "Closed")
            self.toggled.emit(is_open)

    def _toggle(self) -> None:
        self.set_open(not self.is_open)
        if self.is_open:
            # Once the layouts around it have made room.
            QTimer.singleShot(30, self, self._scroll_into_view)

    def _scroll_into_view(self) -> None:
        # Nested layouts grow a level at a time, and a busy window may not have finished.
        for _ in range(_DEEPEST_LAYOUT):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        area = self.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea) and (sheet := area.widget()):
            top = self.mapTo(sheet, QPoint()).y()
            area.ensureVisible(0, top + self.height(), 0, 0)
            area.ensureVisible(0, top, 0, 0)


class Invitation(QWidget):
    """In place of an empty pane: what belongs here, and the button that begins it."""

    def __init__(self, icon: str, headline: str, detail: str, *buttons: QWidget) -> None:
        super().__init__()
        self.headline, self.detail = Text(headline, Size.HEADING, bold=True), Hint(detail)
        middle = Qt.AlignmentFlag.AlignHCenter
        layout = QVBoxLayout(self)
        layout.setSpacing(GAP)
        layout.addStretch(2)
        layout.addWidget(Icon(icon, side=34), alignment=middle)
        for label in (self.headline, self.detail):
            label.setAlignment(middle)
            layout.addWidget(label)
        layout.addSpacing(4)
        for button in buttons:
            layout.addWidget(button, alignment=middle)
        layout.addStretch(3)
