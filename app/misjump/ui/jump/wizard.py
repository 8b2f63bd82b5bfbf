"""The jump wizard: five pages over one prompt, and the commands of the Jump menu."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.rules.checks import Edge
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import RollAsk
from misjump.ui.commands import Command
from misjump.ui.desk import Desk
from misjump.ui.jump.conditions_page import ConditionsPage
from misjump.ui.jump.course_page import CoursePage
from misjump.ui.jump.crew_page import CrewPage
from misjump.ui.jump.example import ExampleReplay
from misjump.ui.jump.markers import JumpMarkers
from misjump.ui.jump.outcome_page import OutcomePage
from misjump.ui.jump.play import JumpPlay
from misjump.ui.jump.prompt_card import PromptCard
from misjump.ui.jump.rolls_page import RollsPage
from misjump.ui.map.panel import MapPanel
from misjump.ui.widgets.controls import scrolling
from misjump.ui.widgets.steps import Steps


class JumpWizard(QWidget):
    def __init__(self, desk: Desk, play: JumpPlay, map_: MapPanel) -> None:
        super().__init__()
        self._desk = desk
        self._map = map_
        self.play = play
        self.example = ExampleReplay(desk, play)
        self.course = CoursePage(desk, play, map_.view.middle_hex)
        self.conditions = ConditionsPage(play)
        self.crew = CrewPage(play)
        self.rolls = RollsPage(play)
        self.outcome = OutcomePage(desk, play, map_.view.middle_hex)
        self.steps = Steps(
            {
                "Course": scrolling(self.course),
                "Conditions": scrolling(self.conditions),
                "Crew": scrolling(self.crew),
                "Rolls": self.rolls,
                "Outcome": scrolling(self.outcome),
            }
        )
        self.card = PromptCard(play)
        JumpMarkers(desk, play, map_)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 2, 4, 4)
        layout.addWidget(self.steps, stretch=1)
        layout.addWidget(self.card)
        map_.view.hex_clicked.connect(self.course.take_click)
        self.course.plotted.connect(self._await_dice)
        self.card.accepted.connect(self._accept)
        self.card.field.escaped.connect(map_.setFocus)
        play.changed.connect(self._refresh)
        play.answered.connect(self._turn_page)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(360, 600)

    def commands(self) -> list[Command]:
        play, adjust = self.play, self.card.adjust
        jump = partial(Command, menu="Jump")

        def awaits_roll() -> bool:
            return isinstance(play.ask, RollAsk)

        return [
            jump("jump.plot", text="&Plot a jump…", run=self._plot, keys=("Ctrl+J",), group=10),
            jump(
                "jump.roll",
                text="&Roll",
                run=play.roll,
                keys=("Ctrl+R",),
                group=20,
                enabled=awaits_roll,
            ),
            jump(
                "jump.rest",
                text="Roll the r&est",
                run=play.roll_the_rest,
                keys=("Ctrl+Shift+R",),
                group=20,
                enabled=lambda: play.ask is not None,
            ),
            jump(
                "jump.dm",
                text="Extra &DM…",
                run=adjust.ask_for_dm,
                keys=("Ctrl+D",),
                group=21,
                enabled=awaits_roll,
            ),
            *(
                jump(
                    f"jump.{edge}",
                    text=edge.capitalize(),
                    run=partial(adjust.toggle, edge),
                    group=21,
                    enabled=awaits_roll,
                )
                for edge in Edge
            ),
            jump(
                "jump.time_dice",
                text="Ask for the &time dice too",
                run=self._toggle_time_dice,
                group=22,
                tip="Otherwise the program rolls how long each attempt and the jump take",
                checked=lambda: play.asks_for_time,
            ),
            jump(
                "jump.misjump",
                text="&Misjump from here",
                run=self._misjump,
                keys=("Ctrl+M",),
                group=30,
                tip="A misdirected jump on the plotted course, at once; again for another",
                enabled=lambda: (play.setup.origin or self._desk.selected) is not None,
            ),
            jump(
                "jump.over",
                text="&Start over",
                run=play.start_over,
                group=30,
                enabled=lambda: play.is_under_way,
            ),
            Command(
                "help.example", "Help", "Replay the article's &example", self.example.show, group=20
            ),
        ]

    def hex_commands(self, hex_: Hex) -> list[tuple[str, "partial[None]"]]:
        """What the map's context menu offers at a hex."""
        if self.play.is_under_way and not self.play.result:
            return []
        return [
            ("Jump to here", partial(self._jump_to, hex_)),
            ("Jump from here", partial(self._jump_from, hex_)),
            ("Misjump from here", partial(self._misjump_from, hex_)),
        ]

    def _plot(self) -> None:
        if self.play.is_under_way:
            self._await_dice()
            return
        self.steps.open("Course")
        field = self.course.origin if self.play.setup.origin is None else self.course.destination
        field.setFocus()
        field.selectAll()

    def _jump_to(self, hex_: Hex) -> None:
        self.play.start_over()
        self.course.set_destination(hex_)

    def _jump_from(self, hex_: Hex) -> None:
        self.course.set_origin(hex_)

    def _misjump_from(self, hex_: Hex) -> None:
        if hex_ != self.play.setup.origin:
            self.play.replay(replace(self.play.setup, origin=hex_), ())
        self.play.misjump()

    def _misjump(self) -> None:
        if origin := self.play.setup.origin or self._desk.selected:
            self._misjump_from(origin)

    def _toggle_time_dice(self) -> None:
        self.play.asks_for_time = not self.play.asks_for_time
        self.play.set_up(self.play.setup)

    def _accept(self) -> None:
        came = self.play.result
        if self.example.is_showing:
            self.example.close()
        elif came:
            self.play.replay(replace(self.play.setup, origin=came.actual, destination=None), ())
        origin = self.play.setup.origin
        if came and origin and (came.misdirection or came.placed):
            self._map.view.show_subsector(origin)

    def _await_dice(self) -> None:
        # The focus first: a page that closes with the focus in it would hand it to a neighbour.
        self.card.field.setFocus()
        self._turn_page()

    def _turn_page(self) -> None:
        page = "Outcome" if self.play.result else "Rolls"
        if page != self.steps.current:
            self.card.field.setFocus()
            self.steps.open(page)

    def _refresh(self) -> None:
        self.steps.summarise("Course", self.course.summary())
        self.steps.summarise("Conditions", self.conditions.summary())
        self.steps.summarise("Crew", self.crew.summary())
        self.steps.summarise("Rolls", self.rolls.summary())
        self.steps.summarise("Outcome", self.outcome.summary())
        if self.steps.current in ("Rolls", "Outcome") and not self.play.is_under_way:
            self.steps.open("Rolls" if self.play.jump else "Course")
        self._desk.commands_changed.emit()
