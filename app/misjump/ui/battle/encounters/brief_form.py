"""The few numbers that stand in for an enemy's crew."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from misjump.rules.combat.encounter import Brief, Shares
from misjump.rules.ship import Ship
from misjump.ui.kit.controls import Number, SignedNumber, form, scrolling
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.tab_order import tab_from
from misjump.ui.kit.theme import GAP

_MOST = 99


class BriefForm(QWidget):
    def __init__(self, ship: Ship, brief: Brief) -> None:
        super().__init__()
        self.first = _bonus("First pool, for its guns", brief.first)
        self.second = _bonus("Second pool, for guns, initiative or repairs", brief.second)
        self.gunner = SignedNumber("Gunner skill", brief.gunner)
        self.dex = Number("DEX of its best gunner", 0, _MOST, brief.dex)
        self.repairs = QCheckBox("It makes repairs, with Engineer DM")
        self.repairs.setChecked(brief.engineer is not None)
        self.engineer = _bonus("Engineer DM", brief.engineer or 0)
        self.engineer.setEnabled(self.repairs.isChecked())
        self.repairs.toggled.connect(self.engineer.setEnabled)
        shares = brief.shares or Shares()
        self.once = QCheckBox("Share the pools now, for the whole battle")
        self.once.setChecked(brief.shares is not None)
        self.initiative = _bonus("Initiative", shares.initiative)
        self.engineering = _bonus("Repairs", shares.engineering)
        self.guns: dict[str, Number] = {}
        self._shares = QWidget()
        self._rows = form(self._shares)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._lay_out()
        self._show_guns(ship, shares.guns)

    def brief(self) -> Brief:
        shares = Shares(
            {name: share.value() for name, share in self.guns.items() if share.value()},
            self.initiative.value(),
            self.engineering.value(),
        )
        return Brief(
            self.first.value(),
            self.second.value(),
            self.gunner.value(),
            self.dex.value(),
            self.engineer.value() if self.repairs.isChecked() else None,
            shares if self.once.isChecked() else None,
        )

    def show_mounts(self, ship: Ship, names: Mapping[str, str]) -> None:
        """``names`` takes each surviving mount's old name to its new one."""
        self._show_guns(ship, {new: self.guns[old].value() for old, new in names.items()})

    def _show_guns(self, ship: Ship, shares: Mapping[str, int]) -> None:
        for field in self.guns.values():
            self._rows.removeRow(field)
        self.guns = {each.name: _bonus(each.name, shares.get(each.name, 0)) for each in ship.mounts}
        for name, field in self.guns.items():
            self._rows.addRow(Text(name), field)
        tab_from(self.once, self._shares)

    def _lay_out(self) -> None:
        left, right = form(), QVBoxLayout()
        for field in (self.first, self.second, self.gunner, self.dex):
            left.addRow(field.accessibleName(), field)
        left.addRow(self.repairs, self.engineer)
        left.addRow(
            Hint(
                "The pools are +1s that stand in for a Captain, a Pilot and a sensor operator, "
                "and are handed out afresh each turn. A ship in brief never dodges, and it "
                "repairs on every other turn."
            )
        )
        for field in (self.initiative, self.engineering):
            self._rows.addRow(field.accessibleName(), field)
        right.addSpacing(4)
        right.addWidget(self.once)
        area = scrolling(self._shares)
        right.addWidget(area, stretch=1)
        right.addStretch()
        area.setHidden(not self.once.isChecked())
        self.once.toggled.connect(area.setVisible)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 8, 0, 0)
        layout.setSpacing(32)
        right.setSpacing(GAP)
        layout.addLayout(left, stretch=1)
        layout.addLayout(right, stretch=1)


def _bonus(name: str, value: int) -> Number:
    field = Number(name, 0, _MOST, value)
    field.setPrefix("+")
    return field
