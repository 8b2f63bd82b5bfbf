"""The Jump out card: the count of turns, and the odds of going now and of waiting."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.atlas.places import place_name
from misjump.campaign.plotting import lacks_fuel_to_jump
from misjump.rules.combat import jump_outlook
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.jump_out import JumpOut
from misjump.rules.combat.jump_outlook import Outlook
from misjump.rules.combat.state import Fight
from misjump.rules.jump.play import Jump
from misjump.rules.jump.procedure import Step
from misjump.rules.words import clipped, counted, sentence
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import row
from misjump.ui.kit.gauges import Gauge
from misjump.ui.kit.labels import Hint, OneLine, Text
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.session import Session

_GOOD_ODDS, _POOR_ODDS = 0.9, 0.4
_MOST_LINES = 3


class _OddsLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._jump: Jump | None = None
        self.when, self.headline = OneLine(tone=Tone.QUIET), OneLine(bold=True)
        self.risks = Hint(size=Size.CAPTION)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(row(self.when, self.headline, stretch=self.when))
        layout.addWidget(self.risks)
        self.risks.setAlignment(Qt.AlignmentFlag.AlignRight)

    def show_jump(self, when: str, jump: Jump, has_risks: bool) -> None:
        self.when.setText(when)
        if jump != self._jump:
            self._jump, chances = jump, jump_outlook.chances(jump)
            poor = Tone.HARM if chances.arrives < _POOR_ODDS else Tone.WARNING
            self.headline.setText(chances.headline)
            self.headline.set_tone(Tone.GOOD if chances.arrives >= _GOOD_ODDS else poor)
            self.risks.setText(chances.risks)
            self.setToolTip(chances.risks)
        self.risks.setVisible(has_risks and bool(self.risks.text()))


class JumpOdds(QWidget):
    """Of jumping now, and after each wait that would improve them."""

    def __init__(self) -> None:
        super().__init__()
        self.lines = [_OddsLine() for _ in range(_MOST_LINES)]
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        for line in self.lines:
            layout.addWidget(line)

    def show_outlook(self, seen: Outlook, is_brief: bool = False) -> None:
        """In brief, the risks of waiting are left to tooltips."""
        waits = {f"In {counted(turns, 'turn')}": jump for turns, jump in seen.waits.items()}
        is_catch = seen.now.progress.step in (Step.MISHAP_PENDING, Step.CATCH)
        jumps = {"With the catch" if is_catch else "Now": seen.now, **waits}
        for line, each in zip(self.lines, jumps.items(), strict=False):
            line.show_jump(*each, has_risks=line is self.lines[0] or not is_brief)
        for place, line in enumerate(self.lines):
            line.setVisible(place < len(jumps))


class JumpCard(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.count = Hint(size=Size.CAPTION)
        self.count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.progress = Gauge("The stations' work")
        self.trouble = Text(tone=Tone.HARM)
        self.odds = JumpOdds()
        self.detail = Hint(size=Size.CAPTION)
        self.armed = Text("Your prepared misjump is armed.", Size.CAPTION, tone=Tone.WARNING)
        command = session.command_wanted.emit
        self.plot = Button("Plot a jump…", partial(command, "battle.jump"), "", Kind.LINK, "route")
        self.call_off = Button("Call off", partial(command, "battle.no_jump"), "", Kind.LINK)
        title = OneLine("Jump out", Size.HEADING, bold=True)
        self.body.addLayout(row(title, self.count, stretch=self.count))
        for part in (self.progress, self.trouble, self.odds, self.armed, self.plot):
            self.body.addWidget(part)
        self.body.addLayout(row(self.detail, self.call_off, stretch=self.detail, gap=0))

    def show_battle(self, battle: Battle, is_brief: bool) -> None:
        fight, out = battle.state, battle.state.jump_out
        self.body.setSpacing(3 if is_brief else 6)
        self.body.setContentsMargins(12, 6 if is_brief else 10, 12, 4 if is_brief else 11)
        under_way = out if out and not out.has_failed else None
        self.progress.setVisible(under_way is not None and not under_way.failed_roll)
        self.call_off.setVisible(under_way is not None)
        self.armed.setVisible(bool(under_way and self._session.campaign.plans.armed_misjump))
        if under_way:
            self._show_plotted(fight, under_way, is_brief)
        else:
            self._show_unplotted(fight)

    def _show_unplotted(self, fight: Fight) -> None:
        ours, failed = fight.ours, jump_outlook.jump_count(fight)
        reason = jump_outlook.drive_refusal(ours)
        as_she_is = replace(ours.ship, fuel=ours.fuel)
        if not reason and lacks_fuel_to_jump(as_she_is, self._session.rules):
            reason = "there is too little fuel for even one parsec"
        self.count.setText(jump_outlook.limit_words(fight).lower().replace("of the limit in", "in"))
        why = jump_outlook.already_settled(fight.jump_out.jump) if fight.jump_out else ""
        troubles = failed.headline if failed else "", sentence(reason) or why
        self.trouble.show_text(" ".join(f"{each}." for each in troubles if each))
        self.detail.show_text("")
        self.odds.hide()
        self.plot.setText("Plot it again…" if failed else "Plot a jump…")
        self.plot.setVisible(not reason)

    def _show_plotted(self, fight: Fight, out: JumpOut, is_brief: bool) -> None:
        seen = jump_outlook.outlook(fight, out)
        reason = jump_outlook.hindrance(fight, out, out.stations_left)
        ready = f"ready in {counted(seen.ready_in, 'turn')}" if seen.ready_in else "ready"
        self.count.setText("held up" if reason else "roll failed" if out.failed_roll else ready)
        left = seen.ready_in * fight.rules.minutes_per_turn
        done = out.worked / (out.worked + left) if left else 1
        self.progress.show_parts([(done, Tone.HARM if reason else Tone.ACCENT)], self.count.text())
        trouble = reason or (out.failed_roll and f"the {out.failed_roll} roll has failed")
        trouble = trouble or jump_outlook.already_settled(out.jump)
        self.trouble.show_text(trouble and f"{sentence(trouble)}.")
        self.odds.setVisible(not (reason or out.jump.outcome))
        if not self.odds.isHidden():
            self.odds.show_outlook(seen, is_brief)
        place = clipped(place_name(self._session.atlas, out.jump.plan.destination))
        self.detail.show_text(f"For {place}. {jump_outlook.limit_words(fight)}.")
        self.plot.hide()
