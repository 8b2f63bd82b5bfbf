"""The pages of a ship's form. Each changes only its own figures of the ship that it is given."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from misjump.campaign.edits.ships import free_name
from misjump.fields import MOST_COUNT
from misjump.rules.combat.rooms import the
from misjump.rules.ship import MOST_JUMP, Ammunition, Damage, Mount, Screen, Service, Ship, System
from misjump.rules.words import counted, sentence
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import Number, Picker, SignedNumber, line, row, scrolling
from misjump.ui.kit.form_card import FormCard, card_row
from misjump.ui.kit.labels import Hint, OneLine
from misjump.ui.kit.ship_form.fields import FittingsFields, Tons, UpkeepFields
from misjump.ui.kit.ship_form.rows import MountHeadings, MountRow, Rows, hits_field
from misjump.ui.kit.theme import GAP, Size, Tone, theme

_SYSTEMS = frozenset(System)


class HullPage(QWidget):
    def __init__(self, ship: Ship, parent: QWidget) -> None:
        super().__init__(parent)
        self.name = line("Name", ship.name)
        self.design = line("Design", ship.design, "Such as Far trader")
        self.tons = Number("Tonnage", 1, MOST_COUNT, ship.tons, " tons")
        self.jump = Number("Jump", 0, MOST_JUMP, ship.jump)
        self.thrust = Number("Thrust", 0, 99, ship.thrust)
        self.armour = Number("Armour", 0, 999, ship.armour)
        self.sensors_dm = SignedNumber("Sensors DM", ship.sensors_dm)
        self.service = Picker("Service", ((sentence(each), each) for each in Service))
        self.service.show_value(ship.service)
        self.tank = Tons("Fuel tank", ship.tank)
        self.tank.setKeyboardTracking(False)
        self.processors = Tons("Fuel processors", ship.processors)
        self.scoops = _tick("Fuel scoops", ship.scoops)
        self.takes_unrefined = _tick("The drive takes unrefined fuel", ship.takes_unrefined)
        self.stealth = _tick("Stealth hull", ship.stealth)
        self.reflec = _tick("Reflec coating", ship.reflec)
        self._derived = Hint(size=Size.CAPTION)
        left, right = _two_cards(self, "The ship", "Fuel and berths")
        left.add(self.name, self.design, self.tons, self.jump, self.thrust, self.armour)
        left.add(self.sensors_dm, self.service, self.stealth, self.reflec)
        left.rows.insertRow(3, "", self._derived)
        right.add(self.tank)
        self.upkeep = UpkeepFields(ship, right.rows)
        right.add(self.processors, self.scoops, self.takes_unrefined)
        self.fittings = FittingsFields(ship, right)
        for changed in (self.design.textChanged, self.tons.valueChanged, self.jump.valueChanged):
            changed.connect(self._follow_figures)
        for tons in (self.tank, self.upkeep.fuel, self.fittings.plant):
            tons.valueChanged.connect(self._follow_figures)
        self._follow_figures()
        self.tons.valueChanged.connect(self._follow_tonnage)
        self.tank.valueChanged.connect(self._follow_tank)
        self._last_tank = ship.tank
        self._follow_tonnage()

    def applied_to(self, ship: Ship) -> Ship:
        return replace(
            self.fittings.applied_to(self.upkeep.applied_to(ship)),
            name=self.name.text().strip(),
            design=self.design.text().strip(),
            tons=self.tons.value(),
            jump=self.jump.value(),
            thrust=self.thrust.value(),
            tank=self.tank.value(),
            takes_unrefined=self.takes_unrefined.isChecked(),
            scoops=self.scoops.isChecked(),
            processors=self.processors.value(),
            service=self.service.value(),
            armour=self.armour.value(),
            sensors_dm=self.sensors_dm.value(),
            stealth=self.stealth.isChecked(),
            reflec=self.reflec.isChecked(),
        )

    def _follow_tonnage(self) -> None:
        sized = Ship("", tons=self.tons.value())
        hardpoints = counted(sized.hardpoints, "hardpoint")
        self._derived.setText(f"Hull {sized.hull}, Structure {sized.structure}, {hardpoints}")

    def _follow_figures(self) -> None:
        ship = Ship("", self.design.text(), self.tons.value(), self.jump.value())
        self.fittings.follow(replace(ship, tank=self.tank.value(), fuel=self.upkeep.fuel.value()))

    def _follow_tank(self, tank: float) -> None:
        """A full tank stays full as it is resized."""
        if self.upkeep.fuel.value() == self._last_tank:
            self.upkeep.fuel.setValue(tank)
        self._last_tank = tank


class WeaponsPage(QWidget):
    """It has the mounts' hits too."""

    def __init__(self, ship: Ship, tons: Number, parent: QWidget) -> None:
        super().__init__(parent)
        self._tons = tons
        self._hardpoints = OneLine(tone=Tone.QUIET)
        self.mounts = Rows("Add a &mount", self._new_mount, MountHeadings())
        self.magazine = {
            kind: Number(sentence(kind), 0, MOST_COUNT, ship.magazine.get(kind, 0))
            for kind in Ammunition
        }
        self.screens = {each: _tick(sentence(each), each in ship.screens) for each in Screen}
        stores = QHBoxLayout()
        _stack(self, self.mounts).addLayout(stores)
        self.mounts.set_heading("Turrets and bays", self._hardpoints)
        sheet = self.mounts.sheet
        self.mounts.fill(partial(MountRow, m, ship.hits(m.name), sheet) for m in ship.mounts)
        magazine, stocks = FormCard("Magazine", stores, 3), list(self.magazine.values())
        for first, second in zip(stocks[::2], stocks[1::2], strict=True):
            label = OneLine(second.accessibleName())
            label.setFixedWidth(theme().px(130))
            label.setContentsMargins(GAP, 0, 0, 0)
            magazine.rows.addRow(first.accessibleName(), row(first, label, second))
        screens = FormCard("Screens", stores, 1)
        for box in self.screens.values():
            screens.rows.addRow(box)
        tons.valueChanged.connect(self._count_hardpoints)
        self.mounts.changed.connect(self._count_hardpoints)
        self._count_hardpoints()

    def applied_to(self, ship: Ship) -> Ship:
        hits = {part: count for part, count in ship.damage.hits.items() if part in _SYSTEMS}
        hits |= {each.mount().name: n for each in self.mounts.rows if (n := each.hits.value())}
        return replace(
            ship,
            screens=tuple(screen for screen, box in self.screens.items() if box.isChecked()),
            mounts=tuple(each.mount() for each in self.mounts.rows),
            magazine={kind: held.value() for kind, held in self.magazine.items() if held.value()},
            damage=replace(ship.damage, hits=hits),
        )

    def _new_mount(self) -> MountRow:
        # With the bare word counted as taken, the names go on from "Turret 2".
        taken = [each.mount().name for each in self.mounts.rows]
        name = free_name("Turret", [*taken, "Turret"]) if taken else "Turret 1"
        return MountRow(Mount(name), 0, self.mounts.sheet, is_new=True)

    def _count_hardpoints(self) -> None:
        most, used = Ship("", tons=self._tons.value()).hardpoints, self.mounts.count
        self._hardpoints.setText(
            f"{used} of {counted(most, 'hardpoint')} used. "
            "A turret holds three weapons, and a bay one."
        )
        self.mounts.add_button.setHidden(used >= most)


class DamagePage(QWidget):
    def __init__(self, ship: Ship, repair_mounts: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        damage, self._repair_mounts = ship.damage, repair_mounts
        self.hull = Number("Hull lost", 0, MOST_COUNT, damage.hull)
        self.structure = Number("Structure lost", 0, MOST_COUNT, damage.structure)
        self.armour = Number("Armour lost", 0, MOST_COUNT, damage.armour)
        self.leak = Number("Fuel leak", 0, MOST_COUNT, damage.fuel_leak, " tons an hour")
        self.cargo = Number("Cargo lost", 0, 100, damage.cargo_lost, "%")
        self._losses = self.hull, self.structure, self.armour, self.leak, self.cargo
        self.half_hit = _tick("Half a hit on the M-drive", damage.half_hit)
        self.hits = {system: hits_field(the(system), ship.hits(system)) for system in System}
        self.repair = Button("Repair &everything", self._repair, icon="wrench")
        self.repair.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        left, right = _two_cards(self, "Losses", "Hits")
        left.add(*self._losses)
        left.rows.addRow("", self.repair)
        right.add(*self.hits.values(), self.half_hit)
        right.body.insertWidget(2, Hint("A turret's or a bay's are under Weapons.", Size.CAPTION))

    def applied_to(self, ship: Ship) -> Ship:
        hits = {system.value: n for system, field in self.hits.items() if (n := field.value())}
        hits |= {part: count for part, count in ship.damage.hits.items() if part not in _SYSTEMS}
        hull, structure, armour, leak, cargo = (field.value() for field in self._losses)
        damage = Damage(hull, structure, armour, hits, self.half_hit.isChecked(), leak, cargo)
        return replace(ship, damage=damage)

    def _repair(self) -> None:
        for field in (*self._losses, *self.hits.values()):
            field.setValue(0)
        self.half_hit.setChecked(False)
        self._repair_mounts()


def _tick(text: str, is_ticked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(is_ticked)
    return box


def _two_cards(page: QWidget, left: str, right: str) -> tuple[FormCard, FormCard]:
    sheet = QWidget()
    _stack(page, scrolling(sheet))
    across = card_row(sheet)
    return FormCard(left, across, 1), FormCard(right, across, 1)


def _stack(page: QWidget, *parts: QWidget) -> QVBoxLayout:
    layout = QVBoxLayout(page)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(GAP + 2)
    for part in parts:
        layout.addWidget(part, stretch=int(isinstance(part, Rows)))
    return layout
