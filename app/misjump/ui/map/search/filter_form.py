"""The controls that narrow a search."""

from collections.abc import Hashable, Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from misjump.atlas.profile import code_words
from misjump.atlas.search.filters import Filters, Trait
from misjump.atlas.world import EHEX, Zone
from misjump.ui.kit.controls import Number, Picker, form, row

_Choice = tuple[str, frozenset[Hashable] | None]

_ANY: _Choice = "Any", None
_PORTS = "ABCDE"
_TOP_TECH = len(EHEX) - 1
_LISTED_TECH = range(21)
_FURTHEST = 999


def _choice(text: str, *values: Hashable) -> _Choice:
    return text, frozenset(values)


def _choices() -> dict[Trait, tuple[str, list[_Choice]]]:
    bases, trade = code_words("bases"), code_words("trade_codes")
    return {
        Trait.STARPORT: (
            "Starport",
            [_choice(f"{_PORTS[n]} or better", *_PORTS[: n + 1]) for n in range(1, len(_PORTS))]
            + [_choice(f"Class {port}", port) for port in _PORTS]
            + [_choice("None (X)", "X")],
        ),
        Trait.TRADE_CODE: (
            "Trade code",
            [_choice(f"{words} ({code})", code.lower()) for code, words in trade.items()],
        ),
        Trait.BASE: (
            "Base",
            [_choice("Any base", *bases), _choice("Any naval base", *"NKD")]
            + [_choice(f"{words} ({code})", code) for code, words in bases.items()],
        ),
        Trait.ZONE: (
            "Zone",
            [
                _choice("No warning", None),
                _choice("Not red", None, Zone.AMBER),
                _choice("Amber", Zone.AMBER),
                _choice("Red", Zone.RED),
                _choice("Amber or red", *Zone),
            ],
        ),
        Trait.ALLEGIANCE: ("Allegiance", []),
        Trait.GAS_GIANT: ("Gas giant", [_choice("Present", True), _choice("None", False)]),
    }


class FilterForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        levels = [("Any", None), *((str(level), level) for level in _LISTED_TECH)]
        self.least_tech = Picker[int | None]("Lowest tech level", levels)
        self.most_tech = Picker[int | None]("Highest tech level", levels)
        for level in (self.least_tech, self.most_tech):
            level.setMinimumContentsLength(3)
            level.picked.connect(self.changed)
        self.parsecs = Number("Greatest distance", 0, _FURTHEST, suffix=" pc")
        self.parsecs.setSpecialValueText("Any distance")
        self.parsecs.setKeyboardTracking(True)
        self.parsecs.valueChanged.connect(self.changed)
        self.pickers: dict[Trait, Picker[frozenset[Hashable] | None]] = {}
        layout = form(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(3)
        for trait, (title, choices) in _choices().items():
            self.pickers[trait] = picker = Picker(title, [_ANY, *choices])
            picker.picked.connect(self.changed)
            layout.addRow(title, picker)
        to = QLabel(" to ")
        to.setFixedWidth(to.sizeHint().width())
        layout.addRow("Tech level", row(self.least_tech, to, self.most_tech))
        layout.addRow("Within", self.parsecs)

    def filters(self) -> Filters:
        chosen = {trait: picker.value() for trait, picker in self.pickers.items()}
        bounds = self.least_tech.value(), self.most_tech.value()
        if bounds != (None, None):
            least, most = sorted((bounds[0] or 0, _TOP_TECH if bounds[1] is None else bounds[1]))
            chosen[Trait.TECH_LEVEL] = frozenset(range(least, most + 1))
        traits = {trait: values for trait, values in chosen.items() if values}
        return Filters(traits, self.parsecs.value() or None)

    def offer_allegiances(self, names: Iterable[Hashable]) -> None:
        """The one chosen stays, even if no world has it now."""
        picker = self.pickers[Trait.ALLEGIANCE]
        chosen = picker.value()
        listed = sorted(map(str, {*names, *(chosen or ())}), key=str.casefold)
        picker.offer([_ANY, *(_choice(name, name) for name in listed)])
        picker.show_value(chosen)

    def reset(self) -> None:
        """Without emitting ``changed``."""
        for picker in self.pickers.values():
            picker.show_value(None)
        self.least_tech.show_value(None)
        self.most_tech.show_value(None)
        self.parsecs.show_value(0)
