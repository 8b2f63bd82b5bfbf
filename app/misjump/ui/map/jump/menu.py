"""The wizard's commands, and what it offers in the map's context menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker

from misjump.rules.asks import RollAsk
from misjump.rules.checks import Edge
from misjump.rules.hexes import Hex
from misjump.rules.jump import example
from misjump.rules.jump.asks import Ruling
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.words import sentence
from misjump.ui.kit.commands import Command
from misjump.ui.map.jump.endings import end_jump
from misjump.ui.map.jump.keys import EXTRA_DM_KEY, MISJUMP_KEYS
from misjump.ui.map.jump.transit import TRANSIT_MENU
from misjump.ui.map.jump.wizard import JumpWizard
from misjump.ui.session import Session


class JumpMenu:
    def __init__(self, session: Session, wizard: JumpWizard) -> None:
        self._session = session
        self._wizard = wizard
        self._play = wizard.play

    def commands(self) -> list[Command]:
        play, wizard = self._play, self._wizard
        return [
            Command("jump.plot", "Jump", "&Plot a jump…", wizard.plot, ("Ctrl+J",), group=10),
            *self._roll_commands(),
            Command(
                "jump.misjump",
                "Jump",
                "&Misjump from here",
                lambda: self._misjump_from(play.plotter.origin or self._session.selected),
                keys=MISJUMP_KEYS,
                group=30,
                tip="A misdirected jump on the plotted course, at once; again for another",
                enabled=self._can_misjump,
                needs=wizard.getting_ready,
            ),
            *map(self._outcome_command, Outcome),
            Command(
                "jump.over",
                "Jump",
                "&Start over",
                play.start_over,
                group=30,
                enabled=lambda: play.is_under_way,
            ),
            Command(
                "jump.stages",
                TRANSIT_MENU,
                "Play it o&ut for the players",
                partial(end_jump, self._session, play, in_stages=True),
                group=40,
                enabled=self._can_enter_jump,
            ),
            *wizard.transit.commands(),
            *wizard.flying.commands(),
            Command(
                "jump.time_dice",
                "Jump",
                "Ask for the &time dice too",
                lambda: play.set_asks_for_time(not play.asks_for_time),
                group=90,
                tip="Otherwise the program rolls how long each attempt and the jump take",
                checked=lambda: play.asks_for_time,
            ),
            Command(
                "jump.rules",
                "Jump",
                "Rules and &options…",
                self._open_rules,
                group=90,
            ),
        ]

    def hex_commands(self, hex_: Hex) -> list[tuple[str, Callable[[], object]]]:
        if self._session.campaign.transit or self._play.holds_real_rolls:
            return []
        course = self._wizard.course
        return [
            ("Jump to here", partial(course.jump_to, hex_)),
            ("Jump from here", partial(course.set_origin, hex_)),
            ("Misjump from here", partial(self._misjump_from, hex_)),
        ]

    def _roll_commands(self) -> list[Command]:
        play, adjust = self._play, self._wizard.card.prompt.adjust
        for_a_roll = partial(Command, group=20, enabled=lambda: isinstance(play.ask, RollAsk))
        menu, decree = "Jump/This &roll", self._wizard.card.prompt.ask_for_decree
        return [
            for_a_roll("jump.roll", menu, "&Roll", play.roll, ("Ctrl+R",)),
            for_a_roll("jump.dm", menu, "Extra &DM…", adjust.ask_for_dm, (EXTRA_DM_KEY,)),
            for_a_roll("jump.boon", menu, "&Boon", partial(adjust.toggle, Edge.BOON)),
            for_a_roll("jump.bane", menu, "B&ane", partial(adjust.toggle, Edge.BANE)),
            for_a_roll("jump.decree", menu, "Decree the tota&l…", decree),
            Command(
                "jump.rest",
                "Jump",
                "Roll the r&est",
                play.roll_the_rest,
                keys=("Ctrl+Shift+R",),
                group=20,
                enabled=lambda: play.ask is not None,
            ),
        ]

    def _outcome_command(self, outcome: Outcome) -> Command:
        play = self._play
        return Command(
            f"jump.outcome.{outcome}",
            "Jump/Choose the out&come",
            sentence(outcome.words),
            partial(play.rule, Ruling(outcome)),
            group=30,
            tip="Skip the dice, and let the plotted jump end so",
            enabled=lambda: play.jump is not None and outcome in play.jump.rules.outcomes,
            needs=self._wizard.getting_ready,
        )

    def _open_rules(self) -> None:
        from misjump.ui.map.jump.rules_dialog import RulesDialog

        RulesDialog(self._session, self._play.holds_real_rolls, self._wizard.window()).open()

    def _can_enter_jump(self) -> bool:
        came = self._play.result if self._play.is_settled else None
        return self._play.plotter.is_real and came is not None and came.hours_in_jump > 0

    def show_a_misjump(self) -> None:
        """The article's angle and distance, on a course like its own. It is no work to save."""
        play, was_modified = self._play, self._session.is_modified
        if origin := play.plotter.origin:
            plan = example.example_plan()
            # The wizard need only show where these steps end.
            with QSignalBlocker(play):
                play.plot(origin, origin.plus(plan.destination.minus(plan.origin)))
                if play.jump is None:
                    play.misjump()
                play.rename(example.NAME)
            play.rule(Ruling(Outcome.MISDIRECTED, turn=example.TURN, parsecs=example.PARSECS))
            if not was_modified:
                self._session.mark_saved()

    def _can_misjump(self) -> bool:
        has_origin = (self._play.plotter.origin or self._session.selected) is not None
        return has_origin and self._session.campaign.transit is None

    def _misjump_from(self, hex_: Hex | None) -> None:
        plotter = self._play.plotter
        if hex_ != plotter.origin:
            self._play.plot(hex_, plotter.destination)
        self._play.misjump()
