"""A campaign with the test crew in a battle."""

from dataclasses import replace

from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.edits.battle_roles import roles_for_battle
from misjump.rules.combat.play import apply
from misjump.rules.combat.ruleset import BANDS
from misjump.rules.posts import Post
from misjump.rules.ship import Mount, Role
from tests.rules.combat.table import BEAM, CREW, PULSE, ROLES, TRADER, Table, rules

AT_PEACE = Campaign("Test", crew=CREW, battle_roles=ROLES, ships=(TRADER,), aboard=TRADER.name)


def fighting(*others, rulings=(), **changes):
    """At the Captain's go in the first turn."""
    battle = Table(*others, **changes).battle
    for ruling in rulings:
        battle = apply(battle, ruling)
    return replace(AT_PEACE, battle=battle)


def crowded_demo():
    """Thirty aboard a ship of eight turrets, and an encounter with four enemies."""
    demo = demo_campaign()
    gunner = demo.character("Brask")
    hands = tuple(replace(gunner, name=f"Hand {n}", colour="") for n in range(30 - len(demo.crew)))
    turrets = tuple(Mount(f"Turret {n}", weapons=(BEAM, PULSE)) for n in range(3, 9))
    roles = dict(roles_for_battle(rules(), demo))
    for hand, turret in zip(hands, turrets, strict=False):
        roles[hand.name] = (Post(Role.GUNNER, turret.name),)
    encounter = demo.encounters[0]
    (magpie,) = encounter.ships
    names = ("Jackdaw", "Magpie", "The Unreasonable Expectation", "Rook")
    foes = tuple(
        replace(magpie, ship=replace(magpie.ship, name=name), range=band)
        for name, band in zip(names, BANDS[2:], strict=False)
    )
    return replace(
        demo.with_ship(replace(demo.ship, tons=800, mounts=demo.ship.mounts + turrets)),
        crew=demo.crew + hands,
        battle_roles=roles,
        encounters=(replace(encounter, ships=foes),),
    )
