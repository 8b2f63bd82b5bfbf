"""What the referee can do with a ship inside a system, and the wizard's panel for it."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from misjump.atlas.places import place_name
from misjump.campaign.edits import flights
from misjump.campaign.edits.ships import ship_aboard
from misjump.campaign.flights import away_from_port, jump_that_left_it, ship_in_system
from misjump.campaign.log_words import entry_words
from misjump.campaign.plotting import can_jump
from misjump.campaign.reserves import reserves_of
from misjump.errors import BadInputError, refusal
from misjump.prep.trouble import must_skim
from misjump.rules.calendar import WEEK
from misjump.rules.fuel import room_in_tank
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import STAYS
from misjump.rules.spot import Site, nearest_giant
from misjump.rules.star_system import MAINWORLD, BodyKind
from misjump.rules.words import clipped, counted, duration
from misjump.ui.kit.commands import Command
from misjump.ui.kit.dialogs import ask
from misjump.ui.kit.getting_ready import building
from misjump.ui.map.jump.additions import Addition, Slot
from misjump.ui.map.jump.next_step import Step
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.session import Session

if TYPE_CHECKING:
    from misjump.ui.map.jump.away import AwayPanel


def fly(session: Session, owner: QWidget, body_id: str | None) -> None:
    """To a body, or with none to the jump point. It asks first if the ship would not last."""

    def go(anyway: bool) -> None:
        if body_id is None:
            edit = flights.fly_to_jump_point(session.campaign, session.atlas, anyway)
        else:
            edit = flights.fly_to(session.campaign, session.atlas, body_id, anyway)
        session.do(edit)
        told = entry_words(session.atlas, edit.campaign.log[-1])
        session.announced.emit(f"{told} It is now {edit.campaign.date.with_time}.")

    try:
        go(anyway=False)
    except flights.OutlastsError as warning:
        text = f"{warning} If it flies anyway, it gets there on the last of its reserves."
        ask(owner, "Trouble on the way", text, {"&Fly anyway": partial(go, anyway=True)})
    except BadInputError as error:
        session.announced.emit(str(error))


class Flying:
    def __init__(self, session: Session, play: JumpPlay, owner: QWidget) -> None:
        self._session = session
        self._play = play
        self._owner = owner
        self.fly = partial(fly, session, owner)

    @cached_property
    def panel(self) -> "AwayPanel":
        from misjump.ui.map.jump.away import AwayPanel

        made = AwayPanel(self._session, self._fly_from_row)
        made.setParent(self._owner)
        made.hide()
        return made

    def getting_ready(self) -> Iterator[object]:
        return building(self, "panel")

    def addition(self) -> Addition:
        panel = Addition(Slot.BETWEEN_JUMPS, self._is_away, lambda: self.panel, self._steps)
        return panel._replace(order=40, leads=self._can_fly_in, title="Fly to")

    def commands(self) -> list[Command]:
        flight = partial(
            Command, menu="Jump/Fly", group=40, enabled=self._is_in_system, needs=self.getting_ready
        )
        return [
            flight("fly.in", text="Fly &in to the mainworld", run=partial(self.fly, MAINWORLD)),
            flight("fly.giant", text="Fly to the nearest &gas giant", run=self._fly_to_giant),
            flight("fly.out", text="Fly &out to the jump point", run=partial(self.fly, None)),
        ]

    def _fly_from_row(self, body_id: str | None) -> None:
        # With the focus back on the wizard, Enter takes its next step again.
        self._owner.setFocus()
        self.fly(body_id)

    def _fly_to_giant(self) -> None:
        here = ship_in_system(self._session.campaign, self._session.atlas)
        if giant := here and nearest_giant(here.system, here.spot):
            self.fly(giant.body)
        else:
            self._session.announced.emit("There is no gas giant here.")

    def _steps(self) -> list[Step]:
        here = away_from_port(self._session.campaign, self._session.atlas)
        minutes = here.minutes_to(here.spot_at(MAINWORLD)) if here else None
        if here is None or minutes is None:
            return []
        name, how = clipped(here.system.mainworld.name, 24), "Tow" if here.is_towed else "Fly"
        run: Callable[[], object] = partial(self.fly, MAINWORLD)
        steps = [Step(f"{how} in to {name}", f"Takes {duration(minutes)}", run)]
        ship = ship_aboard(self._session.campaign)
        a_parsec = self._session.rules.jump_fuel(ship.tons, 1)
        wants_fuel = room_in_tank(ship) or ship.unrefined_fuel
        body = here.spot.body_in(here.system)
        refuel = partial(self._session.command_wanted.emit, "ship.ask_fuel")
        if must_skim(self._session.campaign, self._session.atlas):
            steps.insert(0, Step("Refuel…", "Skim: the power would not last to port", refuel))
        elif here.spot.site is Site.BODY and body.kind is BodyKind.GAS_GIANT and wants_fuel:
            skim = Step("Refuel…", f"Skim {body.name}, or refine what is aboard", refuel)
            steps.insert(0 if ship.scoops and ship.fuel < a_parsec else 1, skim)
        entry = jump_that_left_it(self._session.campaign)
        if entry and (came := entry.jump) and came.outcome in STAYS:
            place = clipped(place_name(self._session.atlas, came.intended), 20)
            again = partial(self._jump_to, came.intended)
            steps.insert(0, Step(f"Try again for {place}", "From where the ship lies", again))
        if minutes > WEEK and can_jump(ship, self._session.rules):
            tip = f"A jump within the system takes about a week, and {counted(a_parsec, 'ton')}"
            steps.append(Step("Jump in instead", tip, partial(self._jump_to, here.system.hex)))
        return steps

    def _jump_to(self, hex_: Hex) -> None:
        self._play.plot(None, hex_)
        self._play.begin()

    def _can_fly_in(self) -> bool:
        """Then that is the way out of any trouble, and comes before searching or calling."""
        campaign = self._session.campaign
        has_efforts = (now := reserves_of(campaign)) is not None and now.has_efforts
        return not (has_efforts or refusal(lambda: flights.fly_to(campaign, self._session.atlas)))

    def _is_in_system(self) -> bool:
        campaign = self._session.campaign
        is_at_a_world = campaign.ship_hex and self._session.atlas.world_at(campaign.ship_hex)
        return campaign.counts_fuel_and_flights and bool(is_at_a_world) and not campaign.transit

    def _is_away(self) -> bool:
        return away_from_port(self._session.campaign, self._session.atlas) is not None
