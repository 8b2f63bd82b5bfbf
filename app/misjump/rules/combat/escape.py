"""The steps of a jump under fire. They come at the end of a turn, after its damage."""

from dataclasses import replace

from misjump.frozen import frozen
from misjump.rules.asks import Adjustment, Decree, RollAsk
from misjump.rules.checks import DM, number_needed
from misjump.rules.combat.answers import Pick, PlotJump, refuse
from misjump.rules.combat.events import Happened, Verdict
from misjump.rules.combat.jump_out import JumpOut
from misjump.rules.combat.jump_outlook import (
    Chances,
    already_settled,
    as_rolled,
    chances,
    hindrance,
    limit_words,
    operator,
    outlook,
    ship_refusal,
)
from misjump.rules.combat.picks import PickAsk, Picking, PickOption
from misjump.rules.combat.ruleset import DESTROYED
from misjump.rules.combat.state import Ending, Fight, Line, Step
from misjump.rules.combat.steps import Roll
from misjump.rules.combat.vessel import Status
from misjump.rules.dice import Dice, Throw
from misjump.rules.jump import asks
from misjump.rules.jump.asks import Choice, ChoiceAsk, Fate, Rolled
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.play import apply, check_after, pending
from misjump.rules.jump.telling import entry_line
from misjump.rules.jump.unattended import USUAL_RETRIES
from misjump.rules.ship import System
from misjump.rules.words import counted, sentence, signed

GO, WAIT = "go", "wait"
JUMP = "J"
"""The letter of a station's roll."""
_CHOICES = {
    Choice.CATCH: ("A", "Try to catch it", "Caught, it is a plain failure. It can get worse"),
    Choice.LET_STAND: ("X", "Let it stand", "The referee rolls for the mishap"),
    Choice.RETRY: ("A", "Try again", "It takes its time again, or a turn if you hurry"),
    Choice.ABORT: ("X", "Abort the jump", "The ship stays, under fire"),
    Choice.JUMP_ANYWAY: ("J", "Jump on the failed plot", "A certain misjump, but now"),
}
_FATES = (
    PickOption(
        "A", Fate.DAMAGED, "Damaged", "The J-drive is out, the fuel is spent, and she stays"
    ),
    PickOption("B", Fate.OFF_COURSE, "Thrown off course", "She leaves, as in a misjump"),
    PickOption("C", Fate.LOST, "Lost", "She is never seen again"),
)


def plot_jump(fight: Fight, plot: PlotJump) -> None:
    refuse("a jump is already plotted: call it off first" if _under_way(fight) else "")
    refuse(
        ship_refusal(fight.ours, plot.jump) if fight.ours.fights else "the ship is out of the fight"
    )
    out = JumpOut(plot.jump, fight.seed + fight.turn, plot.staff, fight.stations_head_start)
    fight.jump_out, fight.stations_head_start = out.answered(), 0
    fight.tell(f"The stations begin on a jump of {counted(plot.jump.plan.parsecs, 'parsec')}.")


def tells_of_jump_rolls(fight: Fight) -> bool:
    """The question that is waiting would show how the stations' rolls have gone."""
    is_asked = bool(fight.agenda) and isinstance(fight.agenda[-1], Leave | AfterFailure)
    return is_asked and _plotted(fight).has_rolls


def is_stations_roll(fight: Fight, roll: Verdict) -> bool:
    record = fight.jump_out.jump.record if fight.jump_out else ()
    return any(roll.title == _roll_title(each.ask) for each in record)


def _roll_title(ask: asks.JumpAsk) -> str:
    return f"{ask.who}, {ask.title}"


def _under_way(fight: Fight) -> JumpOut | None:
    out = fight.jump_out
    return out if out and not out.has_failed and fight.ours.fights else None


def _plotted(fight: Fight) -> JumpOut:
    assert fight.jump_out is not None
    return fight.jump_out


def _pending(fight: Fight) -> asks.JumpAsk | None:
    """The rolls that follow an outcome are the wizard's."""
    out = _under_way(fight)
    return pending(out.jump) if out and not out.jump.outcome else None


def _go_on(fight: Fight) -> None:
    """Put on the agenda whatever the jump needs next, or act on its outcome."""
    out, ship, ask = _plotted(fight), fight.ours.name, _pending(fight)
    if out.is_before_attempt:
        working = [operator(fight, out, each) for each in out.stations_left[:1]]
        fight.agenda.append(Leave(ship, working[0].name if working and working[0] else ""))
    elif ask:
        who = ask.who if ask.station else ""
        fight.agenda.append((AfterFailure if isinstance(ask, ChoiceAsk) else JumpRoll)(ship, who))
    elif out.has_failed:
        if reason := already_settled(out.jump):
            fight.tell(f"{reason}.")
        fight.tell(f"{ship} does not jump, and is still under fire.")
    elif out.jump.outcome is Outcome.DISASTER and out.jump.ruling.fate is None:
        fight.agenda.append(Disaster(ship))
    else:
        fight.retire(fight.ours, Status.JUMPED)
        fight.ending = Ending.JUMP
        fight.agenda.clear()


def work_at_stations(fight: Fight) -> None:
    """Count the turn that is ending, unless the work was held up."""
    if (out := _under_way(fight)) is None:
        return
    if reason := hindrance(fight, out, out.stations_left[:1]):
        fight.tell(f"The jump is held up: {reason}.")
    else:
        fight.jump_out = replace(out, worked=out.worked + fight.rules.minutes_per_turn)
        fight.agenda.append(CallStations())


@frozen
class CallStations(Step):
    """After any yielding, which may leave nothing to jump away from."""

    def run(self, fight: Fight) -> bool:
        if _under_way(fight) and (fight.foes(fight.ours) or fight.salvos):
            _go_on(fight)
        return False


@frozen
class Leave(Picking):
    """Whether the working station rolls now, with any penalty, or waits."""

    who: str = ""

    def run(self, fight: Fight) -> bool:
        out = _under_way(fight)
        return bool(
            out and out.is_before_attempt and not hindrance(fight, out, out.stations_left[:1])
        )

    def ask(self, fight: Fight) -> PickAsk:
        out = _plotted(fight)
        seen = outlook(fight, out)
        roll = pending(seen.now)
        assert isinstance(roll, RollAsk)
        is_hurried, is_inside = out.due > out.worked, bool(fight.limit.turns)
        is_last = len(out.stations_left) <= 1
        verb = "fire the drive" if is_last else "roll"
        go = f"Hurry, and {verb} now" if is_hurried else f"{sentence(verb)} now"
        stay = "Keep working" if is_hurried else "Wait for the limit" if is_inside else "Not yet"
        now = _odds_explained(chances(seen.now), bool(roll.station))
        waits = "\n".join(
            f"In {counted(turns, 'turn')}: {chances(jump).in_words}"
            for turns, jump in seen.waits.items()
        )
        options = (
            PickOption(JUMP, GO, go, now, roll if roll.station else None),
            PickOption("X", WAIT, stay, waits or "Fight on for another turn"),
        )
        turns = out.turns_until(out.due, fight.rules.minutes_per_turn)
        hurry = f"{counted(turns, 'turn')} to go, or {signed(fight.rules.hurried_jump_dm)} to hurry"
        which = roll.title if roll.station else ""
        detail = filter(
            None, (which, hurry * is_hurried, limit_words(fight), already_settled(out.jump))
        )
        # Enter answered the turn's last roll a moment ago, so it must take no needless risk.
        usual = WAIT if is_hurried or is_inside else GO
        question = "do you jump?" if is_last else "do you roll for the jump?"
        return PickAsk(*self.heading(fight, question), " · ".join(detail), options, usual)

    def unattended(self, fight: Fight) -> Pick:
        is_holed = fight.ours.ship.hull and not fight.ours.hull
        return Pick(GO) if is_holed else super().unattended(fight)

    def take(self, fight: Fight, answer: Pick) -> None:
        if answer.name == GO:
            out = _plotted(fight)
            hurried = out.stations_left[:1] if out.due > out.worked else ()
            out = replace(out, jump=as_rolled(fight, out, fight.limit, hurried))
            fight.jump_out = out.cut_short()
            working = [out.jump.plan.operator(each).name for each in out.stations_left[:1]]
            fight.agenda.append(JumpRoll(self.ship, "".join(working)))


def _odds_explained(odds: Chances, has_stations: bool) -> str:
    """A line each. The number to roll is for one attempt, but the odds are of the whole jump."""
    lines = (
        odds.in_words,
        "Odds for the whole jump, with catches and retries" * has_stations,
        "A disaster wrecks the J-drive, or loses the ship" * ("disaster" in odds.risks),
    )
    return "\n".join(filter(None, lines))


@frozen
class JumpRoll(Roll):
    """The jump's own ask, put as one of the battle's. With no ``who`` it is the referee's."""

    who: str = ""

    def run(self, fight: Fight) -> bool:
        return isinstance(_pending(fight), RollAsk)

    def ask(self, fight: Fight) -> RollAsk:
        ask = pending(apply(_plotted(fight).jump, self._adjustment(fight)))
        assert isinstance(ask, RollAsk)
        return replace(ask, ship=self.ship, who=self.who)

    def dice(self, fight: Fight) -> Dice:
        return self.ask(fight).dice

    def dms(self, fight: Fight) -> list[DM]:
        return list(self.ask(fight).dms)

    def resolve(self, fight: Fight, total: int) -> str:
        self.make(fight, Throw(total - self.ask(fight).dm))
        return ""

    def make(self, fight: Fight, throw: Throw | Decree) -> None:
        out, kind = _plotted(fight), self._kind(fight)
        fight.jump_out = out.answered(self._adjustment(fight), throw)
        fight.adjustment, fight.thrown[kind] = Adjustment(), fight.thrown.get(kind, 0) + 1
        rolled = fight.jump_out.jump.record[len(out.jump.record)]
        assert isinstance(rolled, Rolled)
        public = ""
        if rolled.ask.station:
            title = _roll_title(rolled.ask)
            verdict = f"{sentence(rolled.public_verdict)}."
            working = (
                "by the referee's ruling"
                if rolled.decreed
                else f"{throw.total} on {rolled.ask.dice}"
            )
            public = f"{title}: {working}. {verdict}"
            fight.note_verdict(self.who, title, working, verdict)
        fight.log.append(Line(fight.turn, f"{entry_line(rolled)}.", public))
        _go_on(fight)

    def _adjustment(self, fight: Fight) -> Adjustment:
        """A catch still has whatever the referee added to the attempt."""
        kept, new = _plotted(fight).jump.adjustment, fight.adjustment
        return Adjustment(kept.dms + new.dms, new.edge or kept.edge)


@frozen
class AfterFailure(Picking):
    who: str = ""

    def run(self, fight: Fight) -> bool:
        return isinstance(_pending(fight), ChoiceAsk)

    def ask(self, fight: Fight) -> PickAsk:
        jump, ask = _plotted(fight).jump, _pending(fight)
        assert isinstance(ask, ChoiceAsk)
        options, usual = [], self.unattended(fight).name
        for choice in ask.choices:
            key, title, detail = _CHOICES[choice]
            roll = check_after(jump, choice) if choice is Choice.CATCH else None
            if roll and roll.check and number_needed(roll.check, roll.dm) is None:
                detail, usual = "It can only get worse", Choice.LET_STAND
            if choice is Choice.LET_STAND:
                detail = already_settled(apply(jump, choice)) or detail
            options.append(PickOption(key, choice, title, detail, roll))
        is_mishap = Choice.CATCH in ask.choices
        question = "do you try to catch the mishap?" if is_mishap else "do you try again?"
        options.sort(key=lambda option: option.key)
        return PickAsk(
            *self.heading(fight, question),
            f"The {ask.title} roll has failed",
            tuple(options),
            usual,
        )

    def unattended(self, fight: Fight) -> Pick:
        """As the odds assume, even where Enter would leave a hopeless catch alone."""
        ask = _pending(fight)
        assert isinstance(ask, ChoiceAsk)
        return Pick(_plotted(fight).jump.rules.procedure.usual_choice(ask, USUAL_RETRIES))

    def take(self, fight: Fight, answer: Pick) -> None:
        out, choice = _plotted(fight), Choice(answer.name)
        fight.jump_out = out.answered(choice)
        fight.tell(f"{entry_line(fight.jump_out.jump.record[len(out.jump.record)])}.")
        if choice is not Choice.RETRY:
            _go_on(fight)


class Disaster(Picking):
    def run(self, fight: Fight) -> bool:
        out = _under_way(fight)
        return out is not None and out.jump.outcome is Outcome.DISASTER

    def ask(self, fight: Fight) -> PickAsk:
        question, detail = f"What becomes of {self.ship}?", "The jump is a disaster"
        return PickAsk(self.ship, "", False, question, detail, _FATES, Fate.DAMAGED)

    def take(self, fight: Fight, answer: Pick) -> None:
        out, ours, fate = _plotted(fight), fight.ours, Fate(answer.name)
        rules = out.jump.rules
        fight.jump_out = out.answered(asks.Ruling(fate=fate))
        if fate is Fate.DAMAGED:
            part = System.J_DRIVE.value
            ours.hits[part] = min(DESTROYED, ours.hits.get(part, 0) + rules.drive_hits_to_disable)
            spent = rules.jump_fuel(ours.ship.tons, out.jump.plan.parsecs)
            ours.fuel = max(0.0, round(ours.fuel - spent, 2))
            fight.note(Happened.DAMAGED, ours.name, part=part, amount=ours.hits[part])
        _go_on(fight)
