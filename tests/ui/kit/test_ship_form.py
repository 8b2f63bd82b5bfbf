from dataclasses import replace

import pytest

from misjump.errors import BadInputError
from misjump.rulebook.presets import load_presets
from misjump.rules.ship import (
    Ammunition,
    Damage,
    Mount,
    MountKind,
    Role,
    Screen,
    Service,
    Ship,
    Weapon,
)
from misjump.ui.kit.ship_form.fields import Tons
from misjump.ui.kit.ship_form.form import ShipForm
from tests.campaign.edits.fleet import MULE
from tests.ui.driver import pick

WRECK = replace(
    MULE,
    design="<b>Odd</b>",
    tons=300,
    thrust=3,
    fuel=10.125,
    unrefined_fuel=2.5,
    takes_unrefined=True,
    service=Service.NAVAL,
    armour=5,
    sensors_dm=-3,
    stealth=True,
    reflec=True,
    screens=tuple(Screen),
    mounts=(*MULE.mounts, Mount("Belly", MountKind.BAY, (Weapon.MESON_GUN,))),
    magazine=dict(zip(Ammunition, (1, 2, 3, 4), strict=True)),
    built_for=(frozenset({Role.PILOT, Role.MEDIC}),),
    damage=Damage(1, 2, 3, {"Top": 2, "Keel": 1, "j-drive": 4}, True, 5, 60),
)


@pytest.fixture
def form_of(qtbot):
    def made(ship):
        form = ShipForm(ship)
        qtbot.addWidget(form)
        return form

    return made


@pytest.mark.parametrize("ship", [WRECK, *(p.ship for p in load_presets())], ids=lambda s: s.name)
def test_an_untouched_form_gives_back_the_same_ship(form_of, ship):
    form = form_of(ship)
    form.show()
    for tab in range(form.count()):
        form.setCurrentIndex(tab)
        assert form.ship() == ship
        assert form.mount_names() == {mount.name: mount.name for mount in ship.mounts}


def test_hits_follow_a_renamed_mount_and_go_with_a_removed_one(form_of):
    form = form_of(WRECK)
    top, keel, _ = form.mounts.rows
    form.mounts.remove(keel)
    top.name.setText(" Keel ")
    assert form.ship().damage.hits == {"Keel": 2, "j-drive": 4}
    assert form.mount_names() == {"Top": "Keel", "Belly": "Belly"}


def test_mounts_can_be_added_only_while_there_are_hardpoints(form_of):
    form = form_of(replace(MULE, mounts=()))
    for _ in range(2):
        form.mounts.add_button.click()
    assert form.mounts.add_button.isHidden()
    assert [mount.name for mount in form.ship().mounts] == ["Turret 1", "Turret 2"]
    form.hull.page.tons.setValue(300)
    assert not form.mounts.add_button.isHidden()
    assert form.mount_names() == {}


def test_a_turret_made_a_bay_keeps_the_one_weapon_that_fits(form_of):
    weapons = (Weapon.BEAM_LASER, Weapon.PARTICLE_BEAM, Weapon.MISSILE_RACK)
    form = form_of(replace(MULE, mounts=(Mount("Top", weapons=weapons),)))
    pick(form.mounts.rows[0].kind, "Bay")
    assert form.ship().mounts == (Mount("Top", MountKind.BAY, (Weapon.PARTICLE_BEAM,)),)


def test_a_mount_overloaded_in_the_file_is_refused_rather_than_trimmed(form_of):
    form = form_of(replace(MULE, mounts=(Mount("Top", weapons=(Weapon.BEAM_LASER,) * 4),)))
    with pytest.raises(BadInputError, match="only 3 weapons"):
        form.ship()
    pick(form.mounts.rows[0].weapons[3], "Empty")
    assert len(form.ship().mounts[0].weapons) == 3


def test_only_a_full_tank_follows_its_size(form_of):
    for fuel, after in ((41, 30), (1, 1)):
        form = form_of(replace(MULE, fuel=fuel))
        form.hull.page.tank.setValue(30)
        assert form.ship().fuel == after


def test_everything_can_be_repaired_at_once(form_of):
    form = form_of(WRECK)
    form.damage.page.repair.click()
    assert form.ship() == replace(WRECK, damage=Damage())


def test_combinations_of_roles_are_added_and_taken_off(qtbot):
    qtbot.addWidget(
        form := ShipForm(Ship("Tern", built_for=(frozenset({Role.PILOT, Role.MEDIC}),)))
    )
    page = form.roles.page
    page.boxes[Role.GUNNER].click()
    assert not page.add.isEnabled()
    page.boxes[Role.CAPTAIN].click()
    page.add.click()
    chips = page.combinations.chips
    assert [each.tag.text for each in chips] == ["Pilot + Medic", "Captain + Gunner"]
    chips[0].click()
    assert form.ship().built_for == (frozenset({Role.CAPTAIN, Role.GUNNER}),)


def test_one_ton_is_singular(qtbot):
    field = Tons("Plant burns", 1, "a week")
    qtbot.addWidget(field)
    assert field.text() == "1 ton a week"
    field.setValue(2)
    assert field.text() == "2 tons a week"
