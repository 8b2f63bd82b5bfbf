"""The few numbers that stand in for an enemy's crew."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from misjump.rules.combat.encounter import Brief, Shares
from misjump.rules.ship import Ship
from misjump.ui.kit.controls import Number, SignedNumber, form, scrolling
from misjump.ui.kit.form_card import FormCard, card_row, field_label
from misjump.ui.kit.labels import Hint

_MOST = 99
_POOLS = (
    "They stand in for a Captain, a Pilot and a sensor operator, and are shared out each turn: "
    "the first among its guns, and the second among guns, initiative and repairs."
)
_SKILLS = "A ship in brief never dodges. If it makes repairs, it tries one on every other turn."


class BriefForm(QWidget):
    def __init__(self, ship: Ship, brief: Brief, parent: QWidget) -> None:
        super().__init__(parent)
        self.first = _bonus("First pool", brief.first)
        self.second = _bonus("Second pool", brief.second)
        self.gunner = SignedNumber("Gunner skill", brief.gunner)
        self.dex = Number("Gunner's DEX", 0, _MOST, brief.dex)
        self.repairs = QCheckBox("It makes repairs")
        self.repairs.setChecked(brief.engineer is not None)
        self.engineer = _bonus("Engineer DM", brief.engineer or 0)
        self.engineer.setEnabled(self.repairs.isChecked())
        self.repairs.toggled.connect(self.engineer.setEnabled)
        shares = brief.shares or Shares()
        self.once = QCheckBox("Share them once only")
        self.once.setChecked(brief.shares is not None)
        self.initiative = _bonus("Initiative", shares.initiative)
        self.engineering = _bonus("Repairs", shares.engineering)
        self.guns: dict[str, Number] = {}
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
        for field in self.guns.values():
            self._rows.addRow(field_label(field), field)

    def _lay_out(self) -> None:
        sheet, layout = QWidget(), QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.addWidget(scrolling(sheet))
        across = card_row(sheet)
        pools, crew = FormCard("Pools of +1s", across, 1), FormCard("Skills", across, 1)
        pools.body.insertWidget(1, Hint(_POOLS))
        pools.add(self.first, self.second, self.once)
        self._shares = QWidget()
        pools.rows.addRow("", self._shares)
        self._rows = form(self._shares)
        self._rows.setContentsMargins(0, 0, 0, 0)
        for field in (self.initiative, self.engineering):
            self._rows.addRow(field.accessibleName(), field)
        self._shares.setHidden(not self.once.isChecked())
        self.once.toggled.connect(self._shares.setVisible)
        crew.body.insertWidget(1, Hint(_SKILLS))
        crew.add(self.gunner, self.dex, self.repairs, self.engineer)


def _bonus(name: str, value: int) -> Number:
    field = Number(name, 0, _MOST, value)
    field.setPrefix("+")
    return field
