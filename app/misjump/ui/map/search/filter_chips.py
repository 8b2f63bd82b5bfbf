"""The filters of a search, as chips that each open their choices."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QWidget

from misjump.atlas.profile import code_words
from misjump.atlas.search.filters import Filters, Trait
from misjump.atlas.search.sector_index import values_in
from misjump.atlas.world import EHEX, Zone
from misjump.rules.words import counted
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import Number, Picker, form
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.popover import Popover
from misjump.ui.kit.theme import Tone
from misjump.ui.session import Session

_PORTS = "ABCDE"
_TOP_TECH = len(EHEX) - 1
_LISTED_TECH = range(21)
_FURTHEST = 999
_MOST_ROWS = 12
_TITLES = {
    Trait.STARPORT: "Starport",
    Trait.TRADE_CODE: "Trade code",
    Trait.BASE: "Base",
    Trait.ZONE: "Zone",
    Trait.GAS_GIANT: "Gas giant",
    Trait.ALLEGIANCE: "Allegiance",
}
_Choices = dict[str, frozenset[Hashable]]
"""By a text that also makes sense alone, on the chip."""


def _choices(trait: Trait, session: Session) -> _Choices:
    bases, trade = code_words("bases"), code_words("trade_codes")
    listed: dict[str, Iterable[Hashable]]
    if trait is Trait.STARPORT:
        listed = {f"Starport {_PORTS[n]} or better": _PORTS[: n + 1] for n in range(1, len(_PORTS))}
        listed |= {f"Starport {port}": port for port in _PORTS} | {"No starport": "X"}
    elif trait is Trait.TRADE_CODE:
        listed = {f"{words} ({code})": [code.lower()] for code, words in trade.items()}
    elif trait is Trait.BASE:
        listed = {"Any base": bases, "Any naval base": "NKD"}
        listed |= {f"{words} ({code})": code for code, words in bases.items()}
    elif trait is Trait.ZONE:
        listed = {
            "No travel warning": [None],
            "Not a red zone": [None, Zone.AMBER],
            "Amber zone": [Zone.AMBER],
            "Red zone": [Zone.RED],
            "Amber or red zone": Zone,
        }
    elif trait is Trait.GAS_GIANT:
        listed = {"Has a gas giant": [True], "No gas giant": [False]}
    else:
        names = sorted(map(str, values_in(session.atlas, trait)), key=str.casefold)
        listed = {name: [name] for name in names}
    return {text: frozenset(values) for text, values in listed.items()}


class FilterChips(Chips):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.popover: Popover | None = None
        self.reset()

    def value(self) -> Filters:
        traits = {trait: values for trait, (_, values) in self._chosen.items()}
        if self._tech != (None, None):
            least, most = self._tech_range()
            traits[Trait.TECH_LEVEL] = frozenset(range(least, most + 1))
        return Filters(traits, self._parsecs or None)

    def reset(self) -> None:
        """Without emitting ``changed``."""
        self._chosen: dict[Trait, tuple[str, frozenset[Hashable]]] = {}
        self._tech: tuple[int | None, int | None] = None, None
        self._parsecs = 0
        self._show_chips()

    def _show_chips(self) -> None:
        texts = {trait: text for trait, (text, _) in self._chosen.items()}
        reach = f"Within {counted(self._parsecs, 'parsec')}" if self._parsecs else ""
        filters: list[tuple[str, str | None, Callable[[], object]]] = [
            *(
                (title, texts.get(each), partial(self._ask, each))
                for each, title in _TITLES.items()
            ),
            ("Tech level", self._tech_text(), self._ask_tech),
            ("Distance", reach, self._ask_distance),
        ]
        self.show_tags(
            Tag(text, Tone.ACCENT, ask, title) if text else Tag(title, run=ask, is_offer=True)
            for title, text, ask in filters
        )

    def _tech_range(self) -> list[int]:
        least, most = self._tech
        return sorted((least or 0, _TOP_TECH if most is None else most))

    def _tech_text(self) -> str:
        if self._tech == (None, None):
            return ""
        least, most = self._tech_range()
        if most == _TOP_TECH:
            return f"Tech {least} or more"
        return f"Tech {least}" if least == most else f"Tech {least} to {most}"

    def _ask(self, trait: Trait) -> None:
        choices = _choices(trait, self._session)
        current = self._chosen[trait][0] if trait in self._chosen else ""

        def take(text: str) -> None:
            self._chosen.pop(trait, None)
            if text:
                self._chosen[trait] = text, choices[text]
            self._report()

        self._open(list(_TITLES).index(trait), _ChoiceList(_TITLES[trait], choices, current, take))

    def _ask_tech(self) -> None:
        levels = [("Any", None), *((str(level), level) for level in _LISTED_TECH)]
        ends = {
            end: Picker[int | None](f"{end} tech level", levels) for end in ("Lowest", "Highest")
        }

        def take() -> None:
            self._tech = ends["Lowest"].value(), ends["Highest"].value()
            self._report()

        for picker, level in zip(ends.values(), self._tech, strict=True):
            picker.show_value(level)
            picker.picked.connect(take)
        self._open(-2, _SmallForm(ends))

    def _ask_distance(self) -> None:
        parsecs = Number("Greatest distance", 0, _FURTHEST, self._parsecs, " pc")
        parsecs.setSpecialValueText("Any distance")
        parsecs.setKeyboardTracking(True)
        parsecs.valueChanged.connect(self._take_distance)
        self._open(-1, _SmallForm({"Within": parsecs}))
        parsecs.selectAll()

    def _take_distance(self, parsecs: int) -> None:
        self._parsecs = parsecs
        self._report()

    def _open(self, chip: int, content: QWidget) -> None:
        self.popover = Popover(self, content, width=240)
        self.popover.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.popover.body.setContentsMargins(6, 6, 6, 6)
        self.popover.open_at(self.chips[chip])

    def _report(self) -> None:
        self._show_chips()
        self.changed.emit()


class _ChoiceList(QListWidget):
    """A click or Enter takes a choice and closes the popover. "Any" is taken as no text."""

    def __init__(
        self, name: str, choices: Iterable[str], current: str, take: Callable[[str], object]
    ) -> None:
        super().__init__()
        self._texts, self._take = ["", *choices], take
        self.setAccessibleName(name)
        self.setProperty("kind", "bare")
        self.ensurePolished()
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.addItems(["Any", *self._texts[1:]])
        self.setCurrentRow(self._texts.index(current) if current in self._texts else 0)
        self.clicked.connect(self._choose)

    def sizeHint(self) -> QSize:
        return QSize(200, self.sizeHintForRow(0) * min(_MOST_ROWS, self.count()) + 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._choose()
        else:
            super().keyPressEvent(event)

    def _choose(self) -> None:
        self.window().close()
        self._take(self._texts[self.currentRow()])


class _SmallForm(QWidget):
    """Its changes count at once, so Enter only closes the popover."""

    def __init__(self, fields: Mapping[str, QWidget]) -> None:
        super().__init__()
        layout = form(self)
        layout.setContentsMargins(6, 4, 4, 4)
        for label, field in fields.items():
            layout.addRow(label, field)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.window().close()
        else:
            super().keyPressEvent(event)
