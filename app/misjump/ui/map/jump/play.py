"""The jump in the wizard. Each answer is one step of the session's history."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from misjump.atlas.places import place_name
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.jumps import on_arrival
from misjump.campaign.flights import jump_result
from misjump.campaign.jump_in_play import Circumstances, JumpInPlay
from misjump.campaign.jumping import JumpSetting
from misjump.campaign.plans import PreparedMisjump
from misjump.campaign.plotting import CampaignChart
from misjump.errors import BadInputError
from misjump.rules.asks import Adjustment, RollAsk
from misjump.rules.calendar import Date
from misjump.rules.dice import new_seed
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Answer, Choice, Fate, JumpAsk, Ruling
from misjump.rules.jump.plan import Conditions, Plan
from misjump.rules.jump.play import Jump, pending
from misjump.rules.jump.result import Result
from misjump.rules.jump.ruleset import refusal
from misjump.rules.spot import Spot
from misjump.ui.map.jump.plotter import Plotter
from misjump.ui.session import TAKING_BACK, Session


class Shown(NamedTuple):
    result: Result
    name: str


class JumpPlay(QObject):
    """A course that is only plotted is a preview: it changes nothing, and the players do not see
    it. It begins at its first answer, or at ``begin``."""

    changed = Signal()
    answered = Signal()
    """The jump has gone a step forward or back."""

    def __init__(self, session: Session, rng: Random, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.rng = rng
        self.plotter = Plotter(session)
        self.asks_for_time = False
        """Whether the table throws the time dice too."""
        self.jump: Jump | None = None
        """None until there is a course that can be flown."""
        self.ask: JumpAsk | None = None
        self.result: Result | None = None
        self.refusal: str | None = None
        self._now: JumpInPlay | None = None
        """The jump in play, or else the preview."""
        self._arrived: Campaign | None = None
        self._last_seen: tuple[Campaign, JumpInPlay | None] = session.campaign, None
        self._seeds: dict[tuple[int, Date], int] = {}
        """By the point in the campaign, so that undoing a whole jump keeps its dice."""
        session.campaign_opened.connect(self._forget)
        session.campaign_changed.connect(self._follow_unless_only_fighting)
        session.what_if_changed.connect(self._follow)
        session.atlas_changed.connect(self._follow_atlas)
        self._follow()

    @property
    def name(self) -> str:
        return self._now.name if self._now else ""

    @property
    def is_under_way(self) -> bool:
        """It has begun, so a click on the map only looks."""
        return self.plotter.in_play is not None

    @property
    def holds_rolls(self) -> bool:
        """Of the table's, which a new course would throw away."""
        in_play = self.plotter.in_play
        return in_play is not None and self._setting.has_tables_dice(in_play)

    @property
    def holds_real_rolls(self) -> bool:
        return self.plotter.is_real and self.holds_rolls

    @property
    def is_settled(self) -> bool:
        """Nothing is left to roll or to decide."""
        came = self.result
        return came is not None and (came.actual is not None or came.fate is Fate.LOST)

    @property
    def armed(self) -> PreparedMisjump | None:
        """Only a real jump becomes it."""
        return self._session.campaign.plans.armed_misjump if self.plotter.is_real else None

    @property
    def title(self) -> str:
        """What the players have named the jump, or the referee the misjump prepared for it."""
        came = self.result
        prepared = self._session.campaign.plans.used_by(came) if came else None
        return self.name or (prepared.name if prepared else "")

    @property
    def shown(self) -> Shown | None:
        """The wizard's finished jump, or else the one that the ship is in."""
        transit, came = self._session.campaign.transit, self.result
        if transit and not self.jump:
            return Shown(transit.result, transit.entry.name)
        return Shown(came, self.title) if came else None

    def on_arrival(self) -> Campaign:
        """As it will be once the jump that is shown is over."""
        session = self._session
        if self._arrived is None:
            try:
                self._arrived = on_arrival(session.campaign, session.atlas, self.jump)
            except BadInputError:  # The calendar would end first, which making the jump will say.
                self._arrived = session.campaign
        return self._arrived

    def plot(self, origin: Hex | None, destination: Hex | None) -> None:
        """In place of any jump in play, whose rolls Undo can bring back."""
        self._end("Change the course")
        self.plotter.set_course(origin, destination)
        self._follow()

    def clear(self, along_with: Edit | None = None) -> None:
        """Done with the jump, and nothing comes of it."""
        self._end("Call off the jump" if self.plotter.is_real else "End the what-if", along_with)
        self.plotter.clear()
        self._follow()

    def start_over(self, along_with: Edit | None = None) -> None:
        self._end("Start over", along_with)
        self._seeds.pop(self._point, None)
        self._follow()

    def take_back(self) -> None:
        """Undo, or its like where the history does not hold the step, as after reopening."""
        if self._session.last_step_was_in_jump:
            self._session.history.undo()
        elif in_play := self.plotter.in_play:
            self._store(TAKING_BACK, self._setting.taken_back(in_play))

    def begin(self) -> None:
        if self._now and not self.is_under_way:
            place = place_name(self._session.atlas, self._now.kept.plan.destination)
            self._store(f"Begin the jump to {place}", self._now)

    def answer(self, *answers: Answer) -> None:
        """Several answers together are one step to take back."""
        if self._now:
            self._store(
                _step_name(self.ask, answers[-1]), self._setting.answered(self._now, *answers)
            )

    def roll(self) -> None:
        if isinstance(ask := self.ask, RollAsk):
            self.answer(ask.dice.roll(self.rng))

    def roll_the_rest(self) -> None:
        if self._now and self.ask:
            self._store("Roll the rest", self._setting.rolled_out(self._now))

    def rule(self, ruling: Ruling) -> None:
        if self._now:
            self._store(_step_name(None, ruling), self._setting.ruled(self._now, ruling))

    def choose_fate(self, fate: Fate) -> None:
        if self.jump:
            self.rule(Ruling(self.jump.ruling.outcome, fate))

    def choose_mishap(self, total: int) -> None:
        if self._now:
            self._store("Choose the mishap", self._setting.with_mishap(self._now, total))

    def misjump(self) -> None:
        """A misdirected jump at once, or another if there is one. It needs only an origin."""
        now, origin = self._now, self.plotter.origin
        # A course that cannot be flown gives way to one within the hex.
        if now := now or (origin and self._plotted(origin, origin)):
            self._store("Misjump", self._setting.misdirected(now, self.rng))

    def rename(self, name: str) -> None:
        if self._now:
            self._store("Name the jump", replace(self._now, name=name), merges="jump name")

    def set_conditions(self, conditions: Conditions) -> None:
        said = Circumstances.giving(conditions, self.plotter.ship_conditions)
        if in_play := self.plotter.in_play:
            changed = replace(in_play, circumstances=self.plotter.within_reach(said))
            self._store("Change the jump's conditions", changed)
        else:
            self.plotter.circumstances = said
            self._follow()

    def set_what_if(self, wanted: bool) -> None:
        """A jump that has begun keeps its rolls."""
        session, plotter = self._session, self.plotter
        if plotter.in_play and wanted == plotter.is_real and plotter.could_be_real:
            real, what_if = (None, self._now) if wanted else (self._now, None)
            name = "Make the jump a what-if" if wanted else "Make the jump real"
            session.do_with_what_if(Edit(name, replace(session.campaign, jump=real)), what_if)
        plotter.wants_what_if = wanted
        self._follow()

    def set_asks_for_time(self, asks: bool) -> None:
        self.asks_for_time = asks
        self._follow()

    @property
    def _setting(self) -> JumpSetting:
        return JumpSetting(self._session.campaign, self.plotter.is_real, self.asks_for_time)

    @property
    def _point(self) -> tuple[int, Date]:
        return len(self._session.campaign.log), self._session.campaign.date

    def _store(self, name: str, in_play: JumpInPlay | None, merges: str = "") -> None:
        campaign = self._session.campaign
        if self.plotter.is_real:
            self._session.do(Edit(name, replace(campaign, jump=in_play), merges))
        else:
            self._session.do_with_what_if(Edit(name, campaign, merges), in_play)

    def _end(self, name: str, along_with: Edit | None = None) -> None:
        edit = along_with or Edit(name, self._session.campaign)
        if self._session.what_if is None and edit.campaign.jump:
            edit = edit._replace(campaign=replace(edit.campaign, jump=None))
        self._session.do_with_what_if(edit, None)

    def _plotted(self, origin: Hex, destination: Hex) -> JumpInPlay:
        if self._point not in self._seeds:
            self._seeds[self._point] = new_seed(self.rng)
        jump = Jump(self._session.rules, Plan(origin, destination))
        return JumpInPlay(jump, self._seeds[self._point], self.plotter.said)

    def _forget(self) -> None:
        self._seeds.clear()
        self._last_seen = self._session.campaign, None
        self.plotter.clear(has_left=True)

    def _follow_atlas(self) -> None:
        if self._session.is_opening:
            # Its panels are slow to fill, and can wait for the campaign's own sectors.
            self._work_out(self.plotter.in_play)
        else:
            self._follow()

    def _follow_unless_only_fighting(self) -> None:
        """A battle's answers come quickly, and most have nothing to do with a jump."""
        earlier, now = self._last_seen[0], self._session.campaign
        is_fighting = earlier.battle and now.battle and earlier.battle is not now.battle
        if not (is_fighting and not now.jump and replace(earlier, battle=now.battle) == now):
            self._follow()

    def _follow(self) -> None:
        campaign, plotter, in_play = self._session.campaign, self.plotter, self.plotter.in_play
        (earlier, was), self._last_seen = self._last_seen, (campaign, in_play)
        if in_play:
            plotter.follow(in_play)
            self._seeds[self._point] = in_play.seed
        if was and not in_play:
            self._after_leaving_play(earlier)
        elif not in_play and _spot_of(earlier) != _spot_of(campaign):
            # How far it was to fly out was said of somewhere else.
            plotter.circumstances = replace(plotter.circumstances, inside_diameters=None)
        self._work_out(in_play)
        self.changed.emit()
        if (was and was.kept) is not (in_play and in_play.kept) and self.jump:
            self.answered.emit()

    def _after_leaving_play(self, earlier: Campaign) -> None:
        """The course stays plotted, unless the jump has been made."""
        campaign = self._session.campaign
        if campaign.transit:
            self.plotter.clear(has_left=True)
        elif len(campaign.log) > len(earlier.log) and (came := campaign.log[-1].jump):
            self.plotter.clear(has_left=came.hours_in_jump > 0)

    def _work_out(self, in_play: JumpInPlay | None) -> None:
        session, origin, destination = self._session, self.plotter.origin, self.plotter.destination
        now = in_play
        if now is None and origin and destination and not session.campaign.transit:
            now = self._setting.begun(self._plotted(origin, destination))
        elif now and now is session.what_if:
            now = now.with_options(session.rules.options)
        jump = self._setting.jump(now) if now else None
        chart = CampaignChart(session.atlas, session.campaign)
        self.refusal = refusal(jump.rules, jump.plan, chart) if jump else None
        if self.refusal and not in_play:
            now = jump = None
        # The same object when nothing has changed, so that its odds are not worked out again.
        self._now, self.jump = now, self.jump if jump == self.jump else jump
        self.ask = pending(jump) if jump else None
        self.result = self._arrived = None
        if jump and not self.ask:
            self.result = jump_result(session.campaign, session.atlas, jump)


def _spot_of(campaign: Campaign) -> Spot | None:
    return campaign.ship.spot if campaign.ship else None


def _step_name(ask: JumpAsk | None, answer: Answer) -> str:
    if isinstance(answer, Adjustment):
        return "Adjust the roll"
    if ask is None or isinstance(answer, Ruling):
        return "Overrule the jump"
    if isinstance(answer, Choice):
        return f"{ask.who}'s choice to {answer}"
    return f"{ask.who}'s roll" if ask.players else f"{ask.title} roll"
