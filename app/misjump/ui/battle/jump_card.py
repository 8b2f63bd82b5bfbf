"""The Jump out card of the battle's side column."""

from misjump.rules.combat.battle import Battle
from misjump.rules.combat.overview import jump_count
from misjump.rules.words import counted, sentence
from misjump.ui.battle.play import BattlePlay
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Card, Fact
from misjump.ui.kit.theme import Tone
from misjump.ui.session import Session


class JumpCard(Card):
    def __init__(self, session: Session, play: BattlePlay) -> None:
        super().__init__()
        self._play = play
        self.countdown = Fact("hourglass")
        self.plot = Button(
            "Jump out…",
            lambda: session.command_wanted.emit("battle.jump"),
            "Start the count for a jump under fire",
            Kind.LINK,
            "hourglass",
        )
        self.body.addWidget(self.countdown)
        self.body.addWidget(self.plot)

    def show_battle(self, battle: Battle) -> None:
        count = jump_count(battle)
        self.setVisible(self._play.can_jump)
        self.countdown.setVisible(count is not None)
        self.plot.setVisible(count is None)
        if count:
            ready, limit = count.turns_until_ready, count.turns_to_limit
            parts = (
                count.blocked_by,
                f"ready to jump in {counted(ready, 'turn')}" if ready else "ready to jump",
                f"100 diameters in {counted(limit, 'turn')}" if limit else "clear of 100 diameters",
            )
            first, *rest = map(sentence, filter(None, parts))
            tone = Tone.HARM if count.blocked_by else Tone.PLAIN
            self.countdown.show_fact("hourglass", first, "\n".join(rest), tone)
