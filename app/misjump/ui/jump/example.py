"""Replays the article's example in the wizard, as a "what if"."""

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.hexes import SectorXY
from misjump.rules.jump import example
from misjump.ui.desk import Desk
from misjump.ui.jump.play import JumpPlay

_STARTER_SECTOR = (0, 0)


def replay_example(desk: Desk, play: JumpPlay) -> None:
    """Without the Solomani Rim it borrows the starter setting, which the wizard gives back."""
    sector = _solomani_rim(desk.campaign_atlas)
    plan = example.example_plan(sector or _STARTER_SECTOR)
    play.plotter.show_example(load_ruleset(example.RULESET), plan)
    if sector is None:
        desk.borrow_atlas(load_atlas().atlas)
    play.replay(example.ANSWERS)
    play.rename(example.NAME)


def _solomani_rim(atlas: Atlas) -> SectorXY | None:
    for sector in atlas.sectors.values():
        is_rim = sector.name.casefold() == "solomani rim"
        if is_rim and example.example_plan(sector.position).destination in sector.worlds:
            return sector.position
    return None
