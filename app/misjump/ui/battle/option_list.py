"""A question's options, each a card to click."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from misjump.rules.combat.prompts.prompt import Option, aimed_at
from misjump.ui.kit.buttons import PaintedButton
from misjump.ui.kit.controls import popup_menu
from misjump.ui.kit.labels import menu_text, tooltip
from misjump.ui.kit.option_row import option_height, paint_option_card, paint_option_words
from misjump.ui.kit.theme import theme

_GAP, _LEAST_GAP, _MOST_SQUEEZE = 8, 3, 12


class OptionRow(PaintedButton):
    """One that Enter would take has an edge of the accent."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.option = Option("", "")
        self.is_picked = False
        self.points = 0
        self.squeeze = 0
        self.is_brief = False
        """What it does is left to its tooltip, and to the players' screen."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_option(self, option: Option, picks: Sequence[Option], working: str) -> None:
        """``picks`` are those of its variants that Enter would take."""
        self.option = aimed_at(option, picks)
        self.is_picked, self.points = bool(picks), sum(bool(each.most) for each in picks)
        shown, is_choice = self.option, bool(option.letter)
        usual = "Enter takes this one." if picks else ""
        lines = (shown.does, shown.alternatives, shown.needs, usual)
        self.setAccessibleName(f"{shown.letter} {shown.title}".strip())
        self.setAccessibleDescription(". ".join(filter(None, lines)))
        self.setToolTip(tooltip("\n".join(filter(None, (shown.title, *lines[:2], working)))))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_choice else Qt.FocusPolicy.NoFocus)
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if is_choice else Qt.CursorShape.ArrowCursor
        )
        self.updateGeometry()
        self.update()

    @property
    def drawn(self) -> Option:
        return replace(self.option, does="") if self.is_brief else self.option

    @property
    def full_height(self) -> int:
        return round(option_height(self.drawn, theme().text_scale / 100))

    def sizeHint(self) -> QSize:
        return QSize(120, self.full_height - self.squeeze)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, scale = theme().colours, theme().text_scale / 100
        edge = colours.text if self.hasFocus() else colours.accent if self.is_picked else None
        ground = colours.selected if self.underMouse() and self.option.letter else None
        with QPainter(self) as painter:
            words = paint_option_card(painter, QRectF(self.rect()), self.drawn, scale, edge, ground)
            paint_option_words(painter, words, self.drawn, scale, self.points)


class OptionList(QWidget):
    chosen = Signal(object)
    """With the Option. One with several targets offers them in a menu first."""

    def __init__(self) -> None:
        super().__init__()
        self._made: list[OptionRow] = []
        self.rows: list[OptionRow] = []
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(_GAP)

    def show_options(
        self, options: Sequence[Option], picks: Sequence[Option], working: Callable[[Option], str]
    ) -> None:
        while len(self._made) < len(options):
            self._made.append(row := OptionRow(self))
            self._layout.addWidget(row)
            row.clicked.connect(partial(self._click, row))
        self.rows = self._made[: len(options)]
        for row, option in zip(self.rows, options, strict=True):
            own = [each for each in picks if each.letter == option.letter]
            row.show_option(option, own, working(own[0] if own else option))
        for row in self._made:
            row.setVisible(row in self.rows)

    def fit(self, height: int) -> None:
        """Draws the rows closer, then thinner, and then briefer, rather than have them scroll."""
        count = max(1, len(self.rows))
        saved = count * (theme().px(_MOST_SQUEEZE) - _LEAST_GAP)
        for row in self.rows:
            row.is_brief = False
        for row in reversed(self.rows):
            row.is_brief = sum(each.full_height for each in self.rows) - saved > height
        spare = (height - sum(row.full_height for row in self.rows)) // count
        self._layout.setSpacing(max(_LEAST_GAP, min(_GAP, spare)))
        for row in self.rows:
            row.squeeze = max(0, min(theme().px(_MOST_SQUEEZE), _LEAST_GAP - spare))
            row.updateGeometry()
            row.update()

    def _click(self, row: OptionRow, _checked: bool = False) -> None:
        option = row.option
        if option.others:
            menu = popup_menu(self)
            for each in option.variants:
                text = menu_text(f"{each.name or each.title}\t{each.needs}")
                menu.addAction(text, partial(self.chosen.emit, each))
            menu.setActiveAction(menu.actions()[0])
            menu.popup(row.mapToGlobal(row.rect().center()))
        elif option.letter:
            self.chosen.emit(option)
