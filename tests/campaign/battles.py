"""A campaign with the test crew in a battle."""

from dataclasses import replace

from misjump.campaign.campaign import Campaign
from misjump.rules.combat.battle import apply
from tests.rules.combat.table import CREW, ROLES, TRADER, Table

AT_PEACE = Campaign("Test", crew=CREW, battle_roles=ROLES, ships=(TRADER,), aboard=TRADER.name)


def fighting(*others, rulings=(), **changes):
    """At the Captain's go in the first turn."""
    battle = Table(*others, **changes).battle
    for ruling in rulings:
        battle = apply(battle, ruling)
    return replace(AT_PEACE, battle=battle)
