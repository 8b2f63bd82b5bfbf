"""Every figure of a ship, as a widget: a Ship goes in and a Ship comes out. It needs no Session."""

from dataclasses import replace

from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QFormLayout,
    QHBoxLayout,
    QSizePolicy,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from misjump.campaign.edits.ships import check_ship, free_name
from misjump.fields import MOST_COUNT
from misjump.rules.combat.rooms import the
from misjump.rules.ship import MOST_JUMP, Ammunition, Damage, Mount, Screen, Service, Ship, System
from misjump.rules.words import counted, sentence
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import Number, Picker, SignedNumber, form, line, scrolling
from misjump.ui.kit.labels import Hint
from misjump.ui.kit.ship_form.fields import Tons, UpkeepFields
from misjump.ui.kit.ship_form.rows import MountRow, RolesRow, Rows, hits_field
from misjump.ui.kit.theme import Size

_BELOW_TABS = 12


class ShipForm(QTabWidget):
    """The position passes through unchanged, since naming one takes a map."""

    def __init__(self, ship: Ship, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName("The ship's figures")
        self._given = ship
        self.addTab(self._hull_page(ship), "&Hull and drives")
        self.addTab(self._weapons_page(ship), "&Weapons")
        self.addTab(self._roles_page(ship), "Combined &roles")
        self.addTab(self._damage_page(ship), "Dama&ge")
        self.tons.valueChanged.connect(self._follow_tonnage)
        self.mounts.changed.connect(self._follow_tonnage)
        self.tank.valueChanged.connect(self._follow_tank)
        self._last_tank = ship.tank
        self._follow_tonnage()

    def ship(self) -> Ship:
        """Raises BadInputError, in a sentence for the user, if the ship cannot be built."""
        for field in self.findChildren(QAbstractSpinBox):
            field.interpretText()
        combined = (each.roles() for each in self.built_for.rows)
        ship = replace(
            self.upkeep.applied_to(self._given),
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
            screens=tuple(screen for screen, box in self.screens.items() if box.isChecked()),
            mounts=tuple(each.mount() for each in self.mounts.rows),
            magazine={kind: held.value() for kind, held in self.magazine.items() if held.value()},
            built_for=tuple(dict.fromkeys(roles for roles in combined if len(roles) > 1)),
            damage=self._damage(),
        )
        check_ship(ship)
        return ship

    def mount_names(self) -> dict[str, str]:
        """From the old name to the new, for each of the given ship's mounts that is still there."""
        return {each.old_name: each.mount().name for each in self.mounts.rows if each.old_name}

    def _hull_page(self, ship: Ship) -> QWidget:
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
        self._derived = Hint()
        left = _labelled(self.name, self.design, self.tons, self.jump, self.thrust, self.armour)
        _labelled(self.sensors_dm, self.service, layout=left).addRow(self._derived)
        right = _labelled(self.tank)
        self.upkeep = UpkeepFields(ship, right)
        _labelled(self.processors, layout=right)
        for box in (self.scoops, self.takes_unrefined, self.stealth, self.reflec):
            right.addRow(box)
        return scrolling(_columns(left, right))

    def _weapons_page(self, ship: Ship) -> QWidget:
        self.mounts = Rows("Add a &mount", self._new_mount)
        for mount in ship.mounts:
            self.mounts.add(MountRow(mount, ship.hits(mount.name)))
        self.magazine = {
            kind: Number(sentence(kind), 0, MOST_COUNT, ship.magazine.get(kind, 0))
            for kind in Ammunition
        }
        self.screens = {each: _tick(sentence(each), each in ship.screens) for each in Screen}
        self._hardpoints = Hint()
        stocks, screens = list(self.magazine.values()), form()
        for box in self.screens.values():
            screens.addRow(box)
        stores = _columns(_labelled(*stocks[:2]), _labelled(*stocks[2:]), screens)
        return _stack(self._hardpoints, self.mounts, stores)

    def _roles_page(self, ship: Ship) -> QWidget:
        self.built_for = Rows("Add a co&mbination", RolesRow)
        for roles in ship.built_for:
            self.built_for.add(RolesRow(roles))
        hint = Hint(
            "In a battle, each extra role costs −1 on everything that person does, unless the "
            "ship is built for the combination. Tick two or more roles in each row."
        )
        return _stack(hint, self.built_for)

    def _damage_page(self, ship: Ship) -> QWidget:
        damage = ship.damage
        self.hull_lost = Number("Hull lost", 0, MOST_COUNT, damage.hull)
        self.structure_lost = Number("Structure lost", 0, MOST_COUNT, damage.structure)
        self.armour_lost = Number("Armour lost", 0, MOST_COUNT, damage.armour)
        self.leak = Number("Fuel leak", 0, MOST_COUNT, damage.fuel_leak, " tons an hour")
        self.cargo_lost = Number("Cargo lost", 0, 100, damage.cargo_lost, "%")
        self.half_hit = _tick("Half a hit on the M-drive, from pushing it", damage.half_hit)
        self.hits = {system: hits_field(the(system), ship.hits(system)) for system in System}
        left = _labelled(
            self.hull_lost, self.structure_lost, self.armour_lost, self.leak, self.cargo_lost
        )
        left.addRow(self.half_hit)
        left.addRow(Hint("Hits on a turret or a bay are beside it, under Weapons.", Size.CAPTION))
        self.repair = Button("Repair &everything", self._repair, icon="wrench")
        self.repair.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        left.addRow(self.repair)
        return scrolling(_columns(left, _labelled(*self.hits.values())))

    def _repair(self) -> None:
        losses = (self.hull_lost, self.structure_lost, self.armour_lost, self.leak, self.cargo_lost)
        for field in (*losses, *self.hits.values(), *(each.hits for each in self.mounts.rows)):
            field.setValue(0)
        self.half_hit.setChecked(False)

    def _damage(self) -> Damage:
        hits = {system.value: field.value() for system, field in self.hits.items()}
        hits |= {each.mount().name: each.hits.value() for each in self.mounts.rows}
        return Damage(
            self.hull_lost.value(),
            self.structure_lost.value(),
            self.armour_lost.value(),
            {part: count for part, count in hits.items() if count},
            self.half_hit.isChecked(),
            self.leak.value(),
            self.cargo_lost.value(),
        )

    def _new_mount(self) -> MountRow:
        # With the bare word counted as taken, the names go on from "Turret 2".
        taken = [each.mount().name for each in self.mounts.rows]
        name = free_name("Turret", [*taken, "Turret"]) if taken else "Turret 1"
        return MountRow(Mount(name), is_new=True)

    def _follow_tonnage(self) -> None:
        sized, used = Ship("", tons=self.tons.value()), len(self.mounts.rows)
        hardpoints = counted(sized.hardpoints, "hardpoint")
        self._derived.setText(f"Hull {sized.hull}, Structure {sized.structure}, {hardpoints}")
        self._hardpoints.setText(
            f"{used} of {hardpoints} used. A turret holds three weapons, and a bay one."
        )
        self.mounts.add_button.setHidden(used >= sized.hardpoints)

    def _follow_tank(self, tank: float) -> None:
        """A full tank stays full as it is resized."""
        if self.upkeep.fuel.value() == self._last_tank:
            self.upkeep.fuel.setValue(tank)
        self._last_tank = tank


def _tick(text: str, is_ticked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(is_ticked)
    return box


def _labelled(*fields: QWidget, layout: QFormLayout | None = None) -> QFormLayout:
    layout = form() if layout is None else layout
    for field in fields:
        layout.addRow(field.accessibleName(), field)
    return layout


def _columns(*columns: QFormLayout) -> QWidget:
    page = QWidget()
    layout = QHBoxLayout(page)
    layout.setContentsMargins(0, _BELOW_TABS, 0, 0)
    layout.setSpacing(24)
    for column in columns:
        column.setSpacing(6)
        layout.addLayout(column, stretch=1)
    return page


def _stack(*parts: QWidget) -> QWidget:
    page = QWidget()
    layout = QVBoxLayout(page)
    layout.setContentsMargins(0, _BELOW_TABS, 0, 0)
    for part in parts:
        layout.addWidget(part, stretch=int(isinstance(part, Rows)))
    return page
