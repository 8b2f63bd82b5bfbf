"""What the planner has found: the odds and the stops, or why there is no route."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.prep.itinerary import Voyage
from misjump.prep.voyages import CHANGES_OF_OPTIONS, NoRoute
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.words import percent, sentence
from misjump.ui.kit.cards import Card, Fact
from misjump.ui.kit.chips import Chips, Tag
from misjump.ui.kit.controls import row
from misjump.ui.kit.gauges import Gauge
from misjump.ui.kit.labels import Hint, OneLine
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.map.voyage.planner import Planner
from misjump.ui.map.voyage.stops import StopList
from misjump.ui.session import Session


class RouteView(QWidget):
    def __init__(self, session: Session, planner: Planner) -> None:
        super().__init__()
        self._session = session
        self._shown: Voyage | None = None
        self.chance = OneLine(bold=True)
        self.disaster = OneLine(size=Size.CAPTION, tone=Tone.HARM)
        self.gauge = Gauge("The chance of getting there")
        self.stops = StopList()
        words = OneLine("to get there", Size.CAPTION, tone=Tone.QUIET)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 0)
        layout.setSpacing(5)
        layout.addLayout(row(self.chance, words, self.disaster, stretch=words, gap=4))
        layout.addWidget(self.gauge)
        layout.addSpacing(4)
        layout.addWidget(self.stops, stretch=1)
        self.stops.reached.connect(planner.bring_into_view)
        self.stops.opened.connect(planner.view.centre_on)
        self.stops.reached.connect(session.select)

    def show_voyage(self, voyage: Voyage, behind: tuple[Hex, ...]) -> None:
        if voyage is self._shown:
            return
        self._shown = voyage
        risk, disaster = voyage.risk, voyage.chance_of(Outcome.DISASTER)
        self.chance.setText(percent(1 - risk))
        self.disaster.setText(f"{percent(disaster)} disaster" if disaster else "")
        words = (
            f"{percent(1 - risk)} that every leg gets there at the first try, "
            f"{percent(disaster)} a disaster, and {percent(risk - disaster)} a lesser mishap"
        )
        shares = (1 - risk, Tone.GOOD), (risk - disaster, Tone.WARNING), (disaster, Tone.HARM)
        self.gauge.show_parts([(float(share), tone) for share, tone in shares], words)
        for widget in (self.chance, self.disaster, self.gauge):
            widget.setToolTip(words)
        self.stops.show_voyage(self._session.atlas, voyage, behind)


class NoRouteCard(Card):
    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self.reason = Fact()
        self.advice = Hint(size=Size.CAPTION)
        self.remedies = Chips()
        super().__init__(self.reason, self.advice, self.remedies)

    def show_reason(self, found: NoRoute) -> None:
        self.reason.show_fact("warning", "No route", f"{sentence(found.reason)}.", Tone.WARNING)
        any_one = "There would be one with" + (" any of" if found.remedies[1:] else "")
        self.advice.show_text(any_one if found.remedies else "")
        self.remedies.show_tags(
            Tag(sentence(words), Tone.ACCENT, partial(self._try, words), "Plan it so")
            if words in CHANGES_OF_OPTIONS
            else Tag(sentence(words))
            for words in found.remedies
        )
        self.remedies.setVisible(bool(found.remedies))

    def _try(self, remedy: str) -> None:
        self._planner.set_options(CHANGES_OF_OPTIONS[remedy](self._planner.draft.between))
