import re
from dataclasses import replace

import pytest
from PySide6.QtGui import QPageSize

from misjump.errors import BadInputError
from misjump.handouts.battle.role_cards import role_cards
from misjump.handouts.output.paper import Heading, Paragraph, Table, save_paper
from misjump.rulebook.combat_rules import load_combat_rules
from misjump.rules.character import Presence
from misjump.rules.posts import Post
from misjump.rules.ship import Ammunition, Mount, MountKind, Role, Screen, Weapon
from tests.campaign.edits.battered import DEMO, battered

RULES = load_combat_rules()


def cards_of(name, *posts, campaign=DEMO):
    return role_cards(
        RULES, replace(campaign, battle_roles={name: posts or DEMO.battle_roles[name]})
    )


def rows(blocks):
    """By their first cells, the earliest winning."""
    found = [row for block in blocks if isinstance(block, Table) for row in block.rows]
    return {row[0]: [" ".join(cell.split()) for cell in row[1:]] for row in reversed(found)}


def titles(blocks):
    return [each.text for each in blocks if isinstance(each, Heading) and each.starts_page]


def test_a_card_has_its_holders_numbers():
    told = rows(cards_of("Milford"))
    assert told["Lock on"][:4] == ["Electronics +2 INT +1", "+3", "5+", "83%"]
    assert told["Jam missiles"][1:4] == ["−1", "9+", "28%"]


def test_a_gunner_has_each_range_and_only_what_the_mount_can_do():
    brask, juno = rows(cards_of("Brask")), rows(cards_of("Juno"))
    assert brask["2 beam lasers"][0] == "2D6 each"
    assert brask["2 beam lasers"][4:6] == ["DM +0 5+ 83%", "DM −1 6+ 72%"]
    assert juno["1 pulse laser"][-1] == "–"
    assert juno["Each missile hits on"] == ["11+", "10+", "9+", "8+", "7+", "6+"]
    assert {"Fire sand", "1 missile"} <= juno.keys() - brask.keys()


def test_each_extra_role_has_a_card_with_the_penalty_counted():
    blocks = cards_of("Rosa", Post(Role.PILOT), Post(Role.CO_PILOT))
    assert titles(blocks) == ["Rosa: Pilot", "Rosa: Co-Pilot"]
    assert rows(blocks)["Line up"][:2] == ["Pilot +1 DEX +1 Extra role −1", "+1"]
    assert any("also act as Pilot" in each.text for each in blocks if isinstance(each, Paragraph))


def test_wounds_and_a_damaged_drive_count():
    blocks = cards_of("Rosa", campaign=battered({"Rosa": (0, 6, 8)}, hits={"m-drive": 1}))
    assert rows(blocks)["Dock"][:2] == ["Pilot +1 DEX (wounded) −1", "+0"]
    assert Heading("Each turn, share out Thrust 1 (2 once repaired)") in blocks


def test_those_ashore_get_no_card():
    crew = tuple(replace(each, presence=Presence.ASHORE) for each in DEMO.crew)
    with pytest.raises(BadInputError, match="Nobody aboard"):
        role_cards(RULES, replace(DEMO, crew=crew))


def test_even_the_fullest_card_is_one_page_of_the_shorter_paper(qapp, tmp_path):
    mounts = (
        Mount("Dorsal turret", MountKind.BAY, (Weapon.MESON_GUN,)),
        Mount(
            "Ventral turret", weapons=(Weapon.BEAM_LASER, Weapon.SANDCASTER, Weapon.MISSILE_RACK)
        ),
    )
    stores = dict.fromkeys(Ammunition, 12)
    ship = replace(DEMO.ship, mounts=mounts, magazine=stores, screens=tuple(Screen))
    ship = replace(ship, built_for=(frozenset({Role.GUNNER, Role.SENSORS, Role.CAPTAIN}),))
    busy = (*DEMO.battle_roles["Juno"], Post(Role.SENSORS))
    campaign = replace(DEMO.with_ship(ship), battle_roles={**DEMO.battle_roles, "Juno": busy})
    blocks, path = role_cards(RULES, campaign), tmp_path / "cards.pdf"
    save_paper(path, "Cards", blocks, QPageSize(QPageSize.PageSizeId.Letter))
    assert len(re.findall(rb"/Type /Page\b", path.read_bytes())) == len(titles(blocks)) == 9
