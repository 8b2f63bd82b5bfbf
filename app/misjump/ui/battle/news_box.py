"""What has happened since the last answer."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QScrollArea, QVBoxLayout, QWidget

from misjump.rules.combat.news import Item, Tone, news
from misjump.rules.combat.overview import attacker
from misjump.ui.battle.play import BattlePlay
from misjump.ui.battle.volley import VolleyBox
from misjump.ui.kit import theme
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import Size

_TONES = {Tone.GOOD: theme.Tone.GOOD, Tone.BAD: theme.Tone.HARM}


class NewsBox(QScrollArea):
    def __init__(self, play: BattlePlay) -> None:
        super().__init__()
        self._play = play
        self.setAccessibleName("What has just happened")
        self.setWidgetResizable(True)
        play.changed.connect(self._refresh)
        self._refresh()

    def text(self) -> str:
        return "\n".join(label.text() for label in self.findChildren(Text))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._refresh()

    def _refresh(self) -> None:
        battle = self._play.battle
        if battle is None:
            return
        latest = news(self._play.moments)
        sheet = QWidget()
        layout = QVBoxLayout(sheet)
        layout.setContentsMargins(6, 4, 6, 4)
        layout.setSpacing(4)
        for working, verdict in latest.answer:
            layout.addWidget(Text(working))
            if verdict:
                layout.addWidget(Text(verdict, size=Size.HEADING, bold=True))
        for volley in latest.volleys:
            # The card holds the one that is being answered.
            if (volley.turn, volley.ship) != (battle.turn, attacker(battle)):
                layout.addWidget(box := VolleyBox())
                box.show_volley(volley)
        for item in latest.changes:
            layout.addWidget(self._label(item))
        if not layout.count():
            layout.addWidget(Hint("What each answer leads to will show here."))
        layout.addStretch()
        self.setWidget(sheet)

    def _label(self, item: Item) -> Text:
        return Text(item.text, bold=True, tone=_TONES.get(item.tone, theme.Tone.PLAIN))
