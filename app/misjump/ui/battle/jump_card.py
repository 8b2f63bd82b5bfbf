"""The Jump out card: the count of turns, and the odds of going now and of waiting."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from misjump.atlas.places import place_name
from misjump.rules.combat import jump_outlook
from misjump.rules.combat.battle import Battle
from misjump.rules.combat.jump_out import JumpOut
from misjump.rules.combat.jump_outlook import Chances, Outlook
from misjump.rules.combat.state import Fight
from misjump.rules.jump.play import Jump
from misjump.rules.words import clipped, counted, sentence
from misjump.ui.battle.play import BattlePlay
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import row
from misjump.ui.kit.gauges import Gauge
from misjump.ui.kit.labels import Hint, OneLine, Text
from misjump.ui.kit.theme import GAP, Size, Tone
from misjump.ui.session import Session

_GOOD_ODDS, _POOR_ODDS = 0.9, 0.4


class JumpOdds(QWidget):
    """Of jumping now and, if that costs anything, of waiting."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: list[Jump] = []
        self.rows = [(Hint(), Text(bold=True), Hint(size=Size.CAPTION)) for _ in range(2)]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(GAP + 2)
        grid.setVerticalSpacing(1)
        grid.setColumnStretch(1, 1)
        for place, (when, headline, risks) in enumerate(self.rows):
            when.setWordWrap(False)
            grid.addWidget(when, 2 * place, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(headline, 2 * place, 1)
            grid.addWidget(risks, 2 * place + 1, 1)

    def show_outlook(self, seen: Outlook) -> None:
        can_wait = seen.has_penalty and not (seen.is_adrift and seen.clear_in)
        jumps = [seen.now, seen.later] if can_wait else [seen.now]
        self.rows[0][0].setText("Now")
        self.rows[1][0].show_text(f"In {counted(seen.wait, 'turn')}" * can_wait)
        if jumps != self._shown:
            self._shown = jumps
            self._show_row(0, jump_outlook.chances(seen.now))
            self._show_row(1, jump_outlook.chances(seen.later) if can_wait else None)

    def _show_row(self, place: int, chances: Chances | None) -> None:
        _, headline, risks = self.rows[place]
        headline.show_text(chances.headline if chances else "")
        risks.show_text(sentence(chances.risks) if chances else "")
        if chances:
            poor = Tone.HARM if chances.away < _POOR_ODDS else Tone.WARNING
            headline.set_tone(Tone.GOOD if chances.away >= _GOOD_ODDS else poor)


class JumpCard(Card):
    def __init__(self, session: Session, play: BattlePlay) -> None:
        super().__init__()
        self._session = session
        self._play = play
        self.count = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self.progress = Gauge("The stations' work")
        self.trouble = Text(tone=Tone.HARM)
        self.odds = JumpOdds()
        self.detail = Hint()
        self.armed = Text("Your prepared misjump is armed.", Size.CAPTION, tone=Tone.WARNING)
        command = session.command_wanted.emit
        self.plot = Button("Plot a jump…", partial(command, "battle.jump"), "", Kind.LINK, "route")
        self.call_off = Button(
            "Call it off", partial(command, "battle.no_jump"), "", Kind.LINK, "close"
        )
        title = OneLine("Jump out", Size.HEADING, bold=True)
        self.body.setSpacing(6)
        self.body.addLayout(row(title, self.count, stretch=title))
        parts = self.progress, self.trouble, self.odds, self.detail, self.armed
        for part in (*parts, self.plot, self.call_off):
            self.body.addWidget(part)

    def show_battle(self, battle: Battle) -> None:
        fight, out = battle.state, battle.state.jump_out
        self.setVisible(self._play.is_on and fight.ours.fights and fight.ours.ship.jump > 0)
        under_way = out if out and not out.has_failed else None
        self.progress.setVisible(under_way is not None)
        self.call_off.setVisible(under_way is not None)
        self.armed.setVisible(bool(under_way and self._session.campaign.plans.armed_misjump))
        if under_way:
            self._show_plotted(fight, under_way)
        else:
            self._show_unplotted(fight)

    def _show_unplotted(self, fight: Fight) -> None:
        ours, failed = fight.ours, jump_outlook.jump_count(fight)
        reason = jump_outlook.drive_refusal(ours)
        if not reason and ours.fuel < self._session.rules.jump_fuel(ours.ship.tons, 1):
            reason = "there is too little fuel for even one parsec"
        self.count.setText(jump_outlook.limit_words(fight).lower().replace("of the limit in", "in"))
        troubles = failed.headline if failed else "", sentence(reason)
        self.trouble.show_text(" ".join(f"{each}." for each in troubles if each))
        self.detail.show_text("")
        self.odds.hide()
        self.plot.setText("Plot it again…" if failed else "Plot a jump…")
        self.plot.setVisible(not reason)

    def _show_plotted(self, fight: Fight, out: JumpOut) -> None:
        seen = jump_outlook.outlook(fight, out)
        reason = jump_outlook.hindrance(fight, out, out.stations_left)
        ready = f"ready in {counted(seen.ready_in, 'turn')}" if seen.ready_in else "ready"
        self.count.setText("held up" if reason else ready)
        left = seen.ready_in * fight.rules.minutes_per_turn
        done = out.worked / (out.worked + left) if left else 1
        self.progress.show_parts([(done, Tone.HARM if reason else Tone.ACCENT)], self.count.text())
        self.trouble.show_text(reason and f"{sentence(reason)}.")
        self.odds.setVisible(not (reason or out.jump.outcome))
        if not self.odds.isHidden():
            self.odds.show_outlook(seen)
        place = clipped(place_name(self._session.atlas, out.jump.plan.destination))
        self.detail.show_text(f"For {place}. {jump_outlook.limit_words(fight)}.")
        self.plot.hide()
