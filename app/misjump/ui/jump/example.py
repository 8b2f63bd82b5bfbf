"""Replays the article's example in the wizard, as a "what if"."""

from functools import cache

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.hexes import Hex, SectorXY
from misjump.rules.jump import example
from misjump.rules.jump.play import Jump
from misjump.ui.desk import Desk
from misjump.ui.jump.play import JumpPlay

_STARTER_SECTOR = (0, 0)


def replay_example(desk: Desk, play: JumpPlay) -> None:
    """Without the Solomani Rim it lies in the starter setting, which the wizard then borrows."""
    sector = _solomani_rim(desk.campaign_atlas)
    plan = example.example_plan(sector or _STARTER_SECTOR)
    play.show_example(Jump(load_ruleset(example.RULESET), plan), example.ANSWERS, example.NAME)


def atlas_for_example(desk: Desk, example_origin: Hex) -> Atlas | None:
    """The starter setting, to be borrowed, unless the example lies in the campaign's own space."""
    is_at_home = _solomani_rim(desk.campaign_atlas) == example_origin.sector
    return None if is_at_home else _starter()


@cache
def _starter() -> Atlas:
    return load_atlas().atlas


def _solomani_rim(atlas: Atlas) -> SectorXY | None:
    for sector in atlas.sectors.values():
        is_rim = sector.name.casefold() == "solomani rim"
        if is_rim and example.example_plan(sector.position).destination in sector.worlds:
            return sector.position
    return None
