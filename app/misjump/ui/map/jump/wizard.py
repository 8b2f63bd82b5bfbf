"""The jump wizard: five pages over one prompt."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QStackedLayout, QVBoxLayout, QWidget

from misjump.ui.kit.controls import scrolling
from misjump.ui.kit.steps import Steps
from misjump.ui.map.jump.conditions_page import ConditionsPage
from misjump.ui.map.jump.course_page import CoursePage
from misjump.ui.map.jump.crew_page import CrewPage
from misjump.ui.map.jump.markers import JumpMarkers
from misjump.ui.map.jump.odds_box import OddsBox
from misjump.ui.map.jump.outcome_page import OutcomePage
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.jump.prompt_card import PromptCard
from misjump.ui.map.jump.rolls_page import RollsPage
from misjump.ui.map.jump.transit_page import TransitPage
from misjump.ui.map.panel import MapPanel
from misjump.ui.session import Session


class JumpWizard(QWidget):
    wanted = Signal()
    """It needs to be seen, though its dock may be closed or behind another."""

    def __init__(self, session: Session, play: JumpPlay, map_: MapPanel) -> None:
        super().__init__()
        self._session = session
        self._map = map_
        self._was_far_out = False
        self.play = play
        near = map_.view.middle_hex
        self.course = CoursePage(session, play, near)
        self.conditions = ConditionsPage(session, play)
        self.crew = CrewPage(session, play)
        self.rolls = RollsPage(play)
        self.outcome = OutcomePage(session, play, near)
        self.steps = Steps(
            {
                "Course": scrolling(self.course),
                "Conditions": scrolling(self.conditions),
                "Crew": scrolling(self.crew),
                "Rolls": self.rolls,
                "Outcome": scrolling(self.outcome),
            }
        )
        self.odds = OddsBox(session, play, self)
        self.card = PromptCard(session, play)
        self.transit = TransitPage(session, near)
        JumpMarkers(session, play, map_)
        pages = QWidget()
        layout = QVBoxLayout(pages)
        layout.setContentsMargins(4, 2, 4, 4)
        layout.setSpacing(3)
        layout.addWidget(self.steps, stretch=1)
        layout.addWidget(self.odds)
        layout.addWidget(self.card)
        self._sides = QStackedLayout(self)
        self._sides.addWidget(pages)
        self._sides.addWidget(scrolling(self.transit))
        map_.view.hex_clicked.connect(self.course.take_click)
        self.course.plotted.connect(self._await_dice)
        self.card.ended.connect(self._after_ending)
        self.card.field.escaped.connect(map_.setFocus)
        self.course.plotted.connect(session.course_plotted)
        play.answered.connect(session.course_plotted)
        play.changed.connect(self._refresh)
        play.answered.connect(self._after_answer)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(360, 600)

    def plot(self) -> None:
        """Put the keyboard where the next answer goes."""
        self.wanted.emit()
        if self._is_in_transit():
            self.transit.focus_next_step()
        elif self.play.holds_rolls or self.play.result:
            self._await_dice()
        else:
            self.steps.open("Course")
            field = self.course.destination if self.play.plotter.origin else self.course.origin
            field.setFocus()
            field.selectAll()

    def resume(self) -> None:
        """Takes up a jump that was saved unfinished, at the roll that it waits for."""
        if self._session.campaign.jump and not self._session.campaign.battle:
            self.wanted.emit()
            self._await_dice()

    def _is_in_transit(self) -> bool:
        return self._session.campaign.transit is not None and not self.play.jump

    def _await_dice(self) -> None:
        # The focus first: a page that closes with the focus in it would hand it to a neighbour.
        self.card.field.setFocus()
        self.steps.open(self._page_in_play())

    def _after_answer(self) -> None:
        if not self._session.campaign.battle:
            self.wanted.emit()
        came = self.play.result
        self._was_far_out = came is not None and came.is_off_course
        if self._page_in_play() != self.steps.current:
            self._await_dice()

    def _after_ending(self) -> None:
        origin = self.play.plotter.origin
        if self._is_in_transit():
            self.transit.focus_next_step()
        elif origin and self._was_far_out:
            self._map.view.show_subsector(origin)

    def _page_in_play(self) -> str:
        if self.play.jump is None:
            return "Course"
        return "Outcome" if self.play.result else "Rolls"

    def _refresh(self) -> None:
        had_focus = self.transit.isAncestorOf(self.window().focusWidget() or self)
        self._sides.setCurrentIndex(self._is_in_transit())
        if had_focus and not self._is_in_transit():
            self.card.field.setFocus()
        self.steps.summarise("Course", self.course.summary())
        self.steps.summarise("Conditions", self.conditions.summary())
        self.steps.summarise("Crew", self.crew.summary())
        self.steps.summarise("Rolls", self.rolls.summary())
        self.steps.summarise("Outcome", self.outcome.summary())
        if self.steps.current in ("Rolls", "Outcome") and not self.play.is_under_way:
            self.steps.open(self._page_in_play())
        self._session.commands_changed.emit()
