"""The jump wizard: one column that fills in from the top, over its one next step."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.controls import column, row, scrolling
from misjump.ui.kit.getting_ready import building
from misjump.ui.kit.keys import spelt
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.theme import GAP, Size, Tone
from misjump.ui.map.jump.additions import Addition, AdditionColumn, Slot
from misjump.ui.map.jump.conditions import ConditionChips
from misjump.ui.map.jump.course import Course
from misjump.ui.map.jump.endings import endings
from misjump.ui.map.jump.flying import Flying
from misjump.ui.map.jump.next_step import NextStep, Step
from misjump.ui.map.jump.odds import OddsLine
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.jump.prompt_card import PromptCard
from misjump.ui.map.jump.rolls import Rolls
from misjump.ui.map.jump.stations import Stations
from misjump.ui.map.jump.transit import TransitSteps
from misjump.ui.session import PlaceName, Session

if TYPE_CHECKING:
    from misjump.ui.map.jump.aftermath import Aftermath
    from misjump.ui.map.jump.outcome import OutcomeView
    from misjump.ui.map.jump.overruling import OverrulingForm

_SPACING, _TOP_MARGIN = 10, 6
_USUAL_FACTS = 3


class JumpWizard(QWidget):
    wanted = Signal()
    """It needs to be seen, though another tab or place may be in front."""
    ended = Signal()
    """The referee is done with a jump."""

    def __init__(
        self,
        session: Session,
        play: JumpPlay,
        course: Course | None = None,
        card: PromptCard | None = None,
    ) -> None:
        """The last two are slow to build, so they may be built beforehand."""
        super().__init__()
        self._session = session
        self.play = play
        self._has_outcome = False
        self._asking: QWidget | None = None
        self.course = course or Course(session, play)
        self.conditions = ConditionChips(session, play)
        self.odds = OddsLine(session, play)
        self.stations = Stations(session, play)
        self.rolls = Rolls(play)
        self.back = _link("Take back", play.take_back, f"The last answer ({spelt('Ctrl+Z')})")
        self.rest = _link("Roll the rest", play.roll_the_rest, "The program plays it to the end")
        self.over = _link("Start over", play.start_over, "Undo brings these rolls back")
        self.drop = _link("Clear the course", self._drop_course, "Back to where the ship lies")
        self.card = card or PromptCard(session, play)
        self.next = NextStep()
        self.transit = TransitSteps(session, self._await_answer)
        # These hide themselves when they have nothing to say, and their holders to make room.
        self._advice_holder, self._rolls_holder = column(self.odds.advice), column(self.rolls)
        self._odds_holder = column(self.odds, self._advice_holder)
        self._planning = column(self.conditions, self._odds_holder, self.stations, gap=_SPACING)
        self._additions = {slot: AdditionColumn() for slot in Slot}
        self._top = QVBoxLayout()
        self.flying = Flying(session, play, self)
        self._additions[Slot.BETWEEN_JUMPS].add(self.flying.addition())
        self._additions[Slot.BETWEEN_JUMPS].add(_wreck_addition(session))
        self._additions[Slot.BETWEEN_JUMPS].switched.connect(self.refresh)
        self._lay_out()
        self.course.plotted.connect(self._await_answer)
        self.course.plotted.connect(session.course_plotted)
        self.next.refused.connect(session.announced)
        for link in (self.back, self.rest, self.over):
            link.clicked.connect(self.card.field.clear)
        play.answered.connect(session.course_plotted)
        play.changed.connect(self.refresh)
        session.audience_changed.connect(self.refresh)
        play.answered.connect(self._after_answer)
        self.refresh()

    @cached_property
    def aftermath(self) -> "Aftermath":
        from misjump.ui.map.jump.aftermath import Aftermath

        parts = self._outcome, self._overruling, self._additions[Slot.OUTCOME]
        made = Aftermath(self._session, self.play, *parts, self._top.parentWidget())
        made.hide()
        made.change.toggled.connect(self.refresh)
        self._top.addWidget(made)
        return made

    @cached_property
    def _outcome(self) -> "OutcomeView":
        """This and the next are parts of the aftermath, which is too slow to build in one step."""
        from misjump.ui.map.jump.outcome import OutcomeView

        return OutcomeView(self._session, self.play)

    @cached_property
    def _overruling(self) -> "OverrulingForm":
        from misjump.ui.map.jump.overruling import OverrulingForm

        return OverrulingForm(self._session, self.play)

    def getting_ready(self) -> Iterator[object]:
        """For an outcome."""
        yield from self.conditions.getting_ready()
        yield from building(self, "_outcome", "_overruling", "aftermath")
        yield from self._outcome.fact_list.making_rows(_USUAL_FACTS)

    def add(self, addition: Addition) -> None:
        self._additions[addition.slot].add(addition)
        self.refresh()

    def build_ahead(self, addition: Addition) -> None:
        self._additions[addition.slot].widget_of(addition)

    def plot(self) -> None:
        """Put the keyboard where the next answer goes."""
        self.wanted.emit()
        if self.play.holds_rolls or self.play.shown:
            self._await_answer()
        else:
            self.course.show()
            self.course.ask_for_course()
            self.refresh()

    def take_typing(self, text: str) -> bool:
        """Dice, or a course, typed with the keyboard elsewhere, such as on the map."""
        field = self._asking.focusProxy() if self._asking else self.card.field
        if text.isdigit() and isinstance(field, QLineEdit) and field.isVisible():
            field.setFocus()
            field.insert(text)
            return True
        return self.course.destination.begin_with(text)

    def resume(self) -> None:
        """Takes up a jump that was saved unfinished, at the step that it waits for."""
        campaign = self._session.campaign
        if (campaign.jump or campaign.transit or self._asking) and not campaign.battle:
            self.bring_forward()

    def bring_forward(self) -> None:
        """Comes to the front, with the keyboard at the next step."""
        self.wanted.emit()
        self._await_answer()

    def _lay_out(self) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._top.setSpacing(_SPACING)
        for part in (
            self._additions[Slot.TOP],
            self.course,
            self._planning,
            self._additions[Slot.BETWEEN_JUMPS],
        ):
            self._top.addWidget(part)
        sheet = QWidget()
        # So that a long name is cut short, and does not push the rest out of the panel.
        sheet.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        upper = QVBoxLayout(sheet)
        upper.setContentsMargins(0, _TOP_MARGIN, 0, 0)
        upper.setSpacing(4)
        upper.addLayout(self._top)
        upper.addWidget(self._rolls_holder)
        upper.addStretch()
        links = row(self.back, self.rest, self.over, self.drop)
        links.addStretch()
        self._foot = layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP // 2)
        self._scroller = scrolling(sheet)
        for watched in (self._scroller, sheet):
            watched.installEventFilter(self)
        layout.addWidget(self._scroller, stretch=1)
        layout.addLayout(links)
        layout.addWidget(self.card)
        layout.addWidget(self.next)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._fit()
        return False

    def _fit(self) -> None:
        """In a low window, what a roll can do without gives way, so that nothing scrolls."""
        rows, bench, height = self.stations.rows, self.stations.bench_row, self._height
        rolls, advice = self._rolls_holder, height(self._advice_holder) - _SPACING
        parts = self._additions[Slot.TOP], self.course, self.conditions, self.odds
        over = _TOP_MARGIN - self._scroller.height()
        over += sum(height(part) for part in parts if not part.isHidden())
        over += advice + rows.height_when(is_compact=False) + height(bench) + height(rolls)
        is_planning = not (self._planning.isHidden() or self.rolls.is_open)
        for give_way, saved, may in (
            (rolls.setHidden, height(rolls), True),
            (bench.setHidden, height(bench), True),
            (rows.set_compact, rows.height_when(False) - rows.height_when(True), True),
            (self._advice_holder.setHidden, advice, True),
            (self._odds_holder.setHidden, height(self.odds), self.play.holds_rolls),
        ):
            must = is_planning and may and over > 0
            give_way(must)
            over -= saved * must
        # Now, or a frame would be painted with the stations half moved.
        for holder in (self.stations, self._odds_holder, self._planning):
            if layout := holder.layout():
                layout.activate()
        # A scroll bar would make the chips wrap, and so be needed.
        bar, fits = Qt.ScrollBarPolicy, is_planning and over <= 0
        policy = bar.ScrollBarAlwaysOff if fits else bar.ScrollBarAsNeeded
        # Qt lays the column out again even when the policy is the same.
        if policy is not self._scroller.verticalScrollBarPolicy():
            self._scroller.setVerticalScrollBarPolicy(policy)

    def _height(self, part: QWidget) -> int:
        """With the gap beside it."""
        height = part.heightForWidth(self.width())
        return (part.sizeHint().height() if height < 0 else height) + _SPACING

    def _drop_course(self) -> None:
        self.course.stop_asking()
        self.play.clear()

    def _steps_between_jumps(self, panels: list[Addition]) -> list[Step]:
        offers = [steps for each in panels if (steps := each.steps())]
        if offers and len(offers[0]) > 2:
            return list(offers[0])
        own = [steps[0] for steps in offers] + [step for steps in offers for step in steps[1:]]
        plot = Step("Plot a jump…", f"From where the ship is ({spelt('Ctrl+J')})", self.plot)
        return [*own[:2], plot]

    def _await_answer(self) -> None:
        if self._asking:
            self._asking.setFocus()
        elif not self.next.isHidden():
            self.next.setFocus()
        else:
            (self if self.card.isHidden() else self.card.field).setFocus()

    def _after_answer(self) -> None:
        if not self._session.campaign.battle:
            focus = self.window().focusWidget()
            self.wanted.emit()
            # Not from a field that is being used to change the outcome.
            if not (self._has_outcome and focus and self.aftermath.isAncestorOf(focus)):
                self._await_answer()
            # Once the prompt has taken the room that it needs.
            QTimer.singleShot(30, self, self._show_who_rolls)

    def _show_who_rolls(self) -> None:
        rows = self.stations.rows
        for key, spot in rows.spots.items():
            if spot.isVisible() and key.seat in rows.marks and rows.marks[key.seat].is_up:
                self._scroller.ensureWidgetVisible(spot, 0, 4)

    def refresh(self) -> None:
        """It follows the session by itself. This is for an addition with news of its own."""
        play, focus = self.play, self.window().focusWidget()
        had_outcome, self._has_outcome = self._has_outcome, play.shown is not None
        is_in_transit = self._has_outcome and play.jump is None
        steps = self.transit.steps() if is_in_transit else endings(self._session, play)
        has_prompt = play.jump is not None and not steps
        between = self._additions[Slot.BETWEEN_JUMPS]
        waiting = [] if self._has_outcome or play.is_under_way else between.applying()
        panels = [] if play.jump else waiting
        was_asking, self._asking = (
            self._asking,
            next(filter(None, (p.prompt() for p in panels)), None),
        )
        if self._asking and self._asking.parent() is None:
            self._foot.addWidget(self._asking)
        if panels and not self._asking:
            steps = self._steps_between_jumps(panels)
        shown = {
            self.course: not self._has_outcome and (not panels or self.course.is_in_use),
            self._planning: not (self._has_outcome or panels),
            self.card: has_prompt,
            self.next: bool(steps),
        }
        shown |= {card: card is self._asking for card in (was_asking, self._asking) if card}
        if self._has_outcome or had_outcome:
            shown[self.aftermath] = self._has_outcome
        loses_focus = any(
            focus and part.isAncestorOf(focus) and not stays
            for part, stays in (*shown.items(), (between, bool(panels)))
        )
        if loses_focus:
            # A part that goes with the focus in it would hand it to a neighbour.
            self.setFocus()
        for part, stays in shown.items():
            part.setVisible(stays)
        between.show_only(panels)
        top, beneath = self._additions[Slot.TOP], self._additions[Slot.OUTCOME]
        top.show_only(top.applying())
        beneath.show_only(beneath.applying() if self._has_outcome else ())
        self.next.offer(steps)
        is_new_ask = self._asking not in (None, was_asking) and self.isVisible()
        if is_new_ask or ((loses_focus or focus is self) and (steps or has_prompt or self._asking)):
            self._await_answer()
        # Once there is an outcome, these are among the ways to change it.
        is_folded = self._has_outcome and not self.aftermath.change.is_open
        for link in (self.back, self.over):
            link.setVisible(play.is_under_way and not is_folded)
        self.drop.setVisible(bool(waiting) and self.course.is_in_use)
        self.rest.setVisible(play.ask is not None)
        if had_outcome and not (self._has_outcome or play.jump):
            self.ended.emit()
        self._session.commands_changed.emit()


def _wreck_addition(session: Session) -> Addition:
    def is_wreck() -> bool:
        ship = session.campaign.ship
        return ship is not None and ship.is_wreck

    def panel() -> QWidget:
        advice = "She cannot fly or jump. Have a shipyard mend her, or put the crew aboard another."
        return column(Text("The ship is a wreck", Size.TITLE, True, Tone.HARM), Hint(advice), gap=4)

    see = Step("Go to the ship", "To mend her, or add one", partial(session.go_to, PlaceName.SHIP))
    return Addition(Slot.BETWEEN_JUMPS, is_wreck, panel, lambda: [see], order=10, leads=is_wreck)


def _link(text: str, run: Callable[[], object], tip: str) -> Button:
    return Button(text, run, tip, Kind.LINK)
