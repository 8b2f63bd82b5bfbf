"""Replays the article's example in the wizard, and puts everything back afterwards."""

from dataclasses import replace

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import load_atlas
from misjump.rulebook.rulesets import load_ruleset
from misjump.rules.hexes import SectorXY
from misjump.rules.jump import example
from misjump.rules.jump.plan import Drive
from misjump.ui.desk import Desk
from misjump.ui.jump.play import JumpPlay, Setup

_STARTER_SECTOR = (0, 0)


class ExampleReplay:
    def __init__(self, desk: Desk, play: JumpPlay) -> None:
        self._desk = desk
        self._play = play
        self._own_setup: Setup | None = None

    @property
    def is_showing(self) -> bool:
        return self._own_setup is not None

    def show(self) -> None:
        self._own_setup = self._own_setup or self._play.setup
        sector = _solomani_rim(self._desk.atlas)
        if sector is None:
            self._desk.borrow_atlas(load_atlas().atlas)
        plan = example.example_plan(sector or _STARTER_SECTOR)
        setup = Setup(load_ruleset(example.RULESET), Drive(2), plan.origin, plan.destination)
        self._play.replay(replace(setup, operators=plan.operators), example.ANSWERS)
        self._play.rename(example.NAME)

    def close(self) -> None:
        if self._own_setup is not None:
            setup, self._own_setup = self._own_setup, None
            self._desk.borrow_atlas(None)
            self._play.replay(setup, ())


def _solomani_rim(atlas: Atlas) -> SectorXY | None:
    for sector in atlas.sectors.values():
        is_charted = example.example_plan(sector.position).destination in sector.worlds
        if sector.name.casefold() == "solomani rim" and is_charted:
            return sector.position
    return None
