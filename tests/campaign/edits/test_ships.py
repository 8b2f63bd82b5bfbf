from dataclasses import replace

import pytest

from misjump.campaign.campaign import Campaign
from misjump.campaign.edits import ships
from misjump.campaign.log import Stage
from misjump.errors import BadInputError
from misjump.rulebook.presets import load_presets
from misjump.rules.calendar import Date
from misjump.rules.posts import Post
from misjump.rules.ship import Mount, MountKind, Role, Weapon
from tests.campaign.edits.fleet import ATLAS, CAMPAIGN, GNAT, MULE, POND, in_jump, stored


def test_the_crew_boards_only_the_first_ship_added_and_the_file_holds_every_preset():
    campaign = Campaign("New")
    for preset in load_presets():
        campaign = stored(ships.add_ship(campaign, preset.ship))
    assert (len(campaign.ships), campaign.aboard) == (11, "Scout")


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"name": " "}, "needs a name"),
        ({"name": "gNAT"}, "already a ship called Gnat"),
        ({"fuel": 42}, "holds only 41 tons"),
        ({"tons": 199}, "1 hardpoint, too few for 2 mounts"),
        ({"mounts": (Mount(""),)}, "mount needs a name"),
        ({"mounts": (Mount("Bridge"),)}, "already called 'Bridge'"),
        ({"mounts": (Mount("a"), Mount("A"))}, "already called 'A'"),
        ({"mounts": (Mount("A", weapons=(Weapon.SANDCASTER,) * 4),)}, "only 3 weapons"),
        ({"mounts": (Mount("A", weapons=(Weapon.MESON_GUN,)),)}, "does not fit a turret"),
        ({"mounts": (Mount("A", MountKind.BAY, (Weapon.MESON_GUN,) * 2),)}, "only 1 weapon"),
    ],
)
def test_a_ship_that_cannot_be_built_is_refused(changes, reason):
    with pytest.raises(BadInputError, match=reason):
        ships.edit_ship(CAMPAIGN, MULE, replace(MULE, **changes))


@pytest.mark.parametrize("name", ["Ox", "MULE"])
def test_a_new_name_reaches_the_crew_the_log_and_the_jump(name):
    after = stored(ships.edit_ship(in_jump(), MULE, replace(MULE, name=name)))
    assert after.aboard == after.transit.entry.ship == name
    assert [entry.ship for entry in after.log] == [name, "Gnat"]
    assert after.battle_roles is CAMPAIGN.battle_roles


def test_posts_follow_a_renamed_mount_and_leave_a_removed_one():
    refit = replace(MULE, mounts=(Mount("Keel"),))
    assert stored(ships.edit_ship(CAMPAIGN, MULE, refit, {"Top": "Keel"})).battle_roles == {
        "Brask": (Post(Role.GUNNER, "Keel"),),
        "Nikki": (Post(Role.ENGINEER, "m-drive"),),
        "Rosa": (Post(Role.PILOT),),
    }


def test_editing_another_ship_leaves_the_crew_alone():
    after = stored(ships.edit_ship(CAMPAIGN, GNAT, replace(GNAT, name="Flea", mounts=())))
    assert (after.aboard, after.battle_roles) == ("Mule", CAMPAIGN.battle_roles)


@pytest.mark.parametrize(("change", "ship"), [(ships.board_ship, GNAT), (ships.remove_ship, MULE)])
def test_gunners_take_the_next_ships_mounts_in_order(change, ship):
    after = stored(change(CAMPAIGN, ship))
    assert after.aboard == "Gnat"
    assert after.battle_roles["Brask"] == (Post(Role.GUNNER, "Nose"),)
    assert "Juno" not in after.battle_roles


def test_removing_the_last_ship_leaves_the_crew_aboard_nothing():
    after = stored(ships.remove_ship(ships.remove_ship(CAMPAIGN, GNAT).campaign, MULE))
    assert (after.ships, after.aboard) == ((), "")


@pytest.mark.parametrize(
    ("stage", "reason"), [(Stage.IN_JUMP, "in jump"), (Stage.EMERGED, "reveal")]
)
@pytest.mark.parametrize(
    "change",
    [
        lambda campaign: ships.move_ship(campaign, ATLAS, POND),
        lambda campaign: ships.edit_ship(campaign, MULE, replace(MULE, position=POND)),
        lambda campaign: ships.board_ship(campaign, GNAT),
        lambda campaign: ships.remove_ship(campaign, MULE),
        lambda campaign: ships.catch_up(campaign, campaign.date, MULE),
    ],
)
def test_a_ship_in_jump_is_out_of_reach(change, stage, reason):
    with pytest.raises(BadInputError, match=reason):
        change(in_jump(stage=stage))


def test_catching_up_sets_what_is_given_and_refines_nothing():
    ship = replace(MULE, position=POND, fuel=30, unrefined_fuel=30)
    after = stored(ships.catch_up(CAMPAIGN, Date.of(200, 1106), ship))
    assert (after.ship, after.date, after.log) == (ship, Date.of(200, 1106), CAMPAIGN.log)
    with pytest.raises(BadInputError, match="cannot be later"):
        ships.catch_up(CAMPAIGN, Date.of(1, 1104), ship)


def test_a_free_name_counts_up():
    assert ships.free_name("Scout", []) == "Scout"
    assert ships.free_name("Scout", ["scout", "Scout 2"]) == "Scout 3"
