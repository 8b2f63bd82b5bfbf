"""Fields, menus and layouts, made the same way in every panel."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLineEdit,
    QMenu,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import GAP, Size, Tone

_T = TypeVar("_T")


def line(name: str, text: str, placeholder: str = "") -> QLineEdit:
    field = QLineEdit(text)
    field.setAccessibleName(name)
    field.setPlaceholderText(placeholder)
    return field


def popup_menu(parent: QWidget) -> QMenu:
    """A menu to fill and pop up once: it is deleted when it closes."""
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def pop_up_under(menu: QMenu, anchor: QWidget) -> None:
    menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft()))


def row(*widgets: QWidget, stretch: QWidget | None = None, gap: int = GAP) -> QHBoxLayout:
    layout = QHBoxLayout()
    layout.setSpacing(gap)
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        layout.addWidget(widget, stretch=int(widget is stretch))
    return layout


def column(*widgets: QWidget, stretch: QWidget | None = None, gap: int = 0) -> QWidget:
    """One above another, with no margin."""
    holder = QWidget()
    layout = QVBoxLayout(holder)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(gap)
    for widget in widgets:
        layout.addWidget(widget, stretch=int(widget is stretch))
    return holder


@contextmanager
def laying_out_once(layout: QLayout) -> Iterator[None]:
    """Otherwise Qt lays out every ancestor again for each widget that is shown in it."""
    layout.setEnabled(False)
    try:
        yield
    finally:
        layout.setEnabled(True)
        layout.invalidate()


def captioned(caption: str, field: QWidget, *more: QWidget, above: int = 0) -> QWidget:
    """The field under a small caption, with ``above`` pixels of room over that."""
    holder = column(OneLine(caption, Size.CAPTION, tone=Tone.QUIET), field, *more, gap=3)
    holder.setContentsMargins(0, above, 0, 0)
    return holder


class _Form(QFormLayout):
    def addRow(self, *parts: Any) -> None:
        super().addRow(*parts)
        if isinstance(parts[0], str) and (label := self.labelForField(parts[1])):
            # Qt centres a label on its field only if it is over half as tall.
            label.setContentsMargins(0, 2, 0, 2)


def form(parent: QWidget | None = None) -> QFormLayout:
    layout = _Form(parent)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    layout.setSpacing(GAP)
    return layout


class _Scrolling(QScrollArea):
    """Takes up its widget late. That styles it, and Qt would again for each new ancestor."""

    _waiting: QWidget | None = None

    def __init__(self, widget: QWidget) -> None:
        super().__init__()
        widget.setProperty("scrolled", True)
        widget.setParent(self.viewport())
        self._waiting = widget

    def event(self, event: QEvent) -> bool:
        if self._waiting and event.type() == QEvent.Type.Polish:
            widget, self._waiting = self._waiting, None
            self.setWidget(widget)
            self.updateGeometry()
        return super().event(event)


def scrolling(widget: QWidget) -> QScrollArea:
    area = _Scrolling(widget)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


class IgnoresWheel:
    """For a drop-down or a spin box, which a panel may scroll under the pointer at any time."""

    def __init__(self) -> None:
        super().__init__()
        cast(QWidget, self).setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Number(IgnoresWheel, QSpinBox):
    """A whole number. ``valueChanged`` comes once typing is done, and never from ``show_value``."""

    def __init__(self, name: str, least: int, most: int, value: int = 0, suffix: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(least, most)
        self.setValue(value)
        self.setSuffix(suffix)
        self.setKeyboardTracking(False)

    def show_value(self, value: int) -> None:
        with QSignalBlocker(self):
            self.setValue(value)


class SignedNumber(Number):
    """A DM, which always shows its sign."""

    def __init__(self, name: str, value: int = 0) -> None:
        super().__init__(name, -99, 99, value)

    def textFromValue(self, value: int) -> str:
        return f"{value:+}"


class TypedPicker(IgnoresWheel, QComboBox):
    """Any text, with a list of the likely ones."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setEditable(True)


class Picker(IgnoresWheel, QComboBox, Generic[_T]):
    """One of some values. They stay on the Python side, where Qt cannot turn an enum into text."""

    picked = Signal()
    """Only when the user picks."""

    def __init__(self, name: str, choices: Iterable[tuple[str, _T]] = ()) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self._values: list[_T] = []
        self.offer(choices)
        self.currentIndexChanged.connect(self.picked)

    def offer(self, choices: Iterable[tuple[str, _T]]) -> None:
        listed = list(choices)
        self._values = [value for _, value in listed]
        texts = [text for text, _ in listed]
        if texts != [self.itemText(index) for index in range(self.count())]:
            with QSignalBlocker(self):
                self.clear()
                self.addItems(texts)

    def value(self) -> _T:
        return self._values[self.currentIndex()]

    def show_value(self, value: _T) -> None:
        with QSignalBlocker(self):
            self.setCurrentIndex(self._values.index(value) if value in self._values else 0)
