"""The Battle place: encounters and their trials, and then the fight."""

from collections.abc import Iterator
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget, QWidget

from misjump.errors import BadInputError
from misjump.ui.battle.commands import battle_commands
from misjump.ui.battle.play import BattlePlay
from misjump.ui.kit.background import END_SLICE, FIRST_PAINT_MS
from misjump.ui.kit.combat_loading import reading_combat_rules
from misjump.ui.kit.commands import Command
from misjump.ui.kit.getting_ready import building, imports_of, painting_unseen
from misjump.ui.kit.messages import show_problem
from misjump.ui.kit.place import Place
from misjump.ui.kit.waiting_clicks import when_ready
from misjump.ui.session import PlaceName, Session

if TYPE_CHECKING:
    from misjump.ui.battle.card import BattleCard
    from misjump.ui.battle.encounters.page import EncountersPage
    from misjump.ui.battle.encounters.trials import TrialsBox
    from misjump.ui.battle.screen import BattleScreen
    from misjump.ui.battle.side import SideColumn


class BattlePlace(Place[QStackedWidget]):
    """Each of its two pages is built when it is first shown."""

    NAME, ICON, KEY = PlaceName.BATTLE, "target", "F4"

    def __init__(self, session: Session, window: QWidget, rng: Random) -> None:
        super().__init__(session, window)
        self._rng = rng
        self._had_battle = False
        self._wants_encounters = False
        """Even though a battle is on."""
        self.play = BattlePlay(session, rng, self)
        session.campaign_changed.connect(self.follow_campaign)
        session.place_changed.connect(self._show_usual_page)

    @cached_property
    def screen(self) -> "BattleScreen":
        from misjump.ui.battle.screen import BattleScreen

        screen = BattleScreen(self.session, self.play, self._card, self._side, self.page)
        self.page.addWidget(screen)
        return screen

    @cached_property
    def _card(self) -> "BattleCard":
        from misjump.ui.battle.card import BattleCard

        return BattleCard(self.session, self.play)

    @cached_property
    def _side(self) -> "SideColumn":
        from misjump.ui.battle.side import SideColumn

        return SideColumn(self.session, self.play)

    @cached_property
    def encounters(self) -> "EncountersPage":
        from misjump.ui.battle.encounters.page import EncountersPage

        page = EncountersPage(self.session, self._rng, self._trials, self.page)
        page.battle_wanted.connect(self._show_usual_page)
        self.page.addWidget(page)
        return page

    @cached_property
    def _trials(self) -> "TrialsBox":
        from misjump.ui.battle.encounters.trials import TrialsBox

        return TrialsBox(self.session, self._rng)

    def build_page(self) -> QStackedWidget:
        return QStackedWidget(self.holder)

    def getting_ready(self) -> Iterator[object]:
        return self.readying_screen() if self.session.campaign.battle else self.readying_list()

    def readying_screen(self) -> Iterator[object]:
        yield from reading_combat_rules()
        yield from building(self, "_card", "_side", "screen")
        yield from self.screen.getting_ready(self.holder.size())

    def readying_list(self) -> Iterator[object]:
        yield from reading_combat_rules()
        yield from building(self, "_trials", "encounters")
        page = self.encounters
        yield from page.ships.getting_ready()
        yield from painting_unseen(page, self.holder.size(), page.refresh)

    def _readying_editor(self) -> Iterator[object]:
        yield from self.readying_list()
        yield from imports_of(self.encounters.open_editor)

    def commands(self) -> list[Command]:
        session, in_the_list = self.session, partial(Command, group=5, needs=self.readying_list)
        return [
            in_the_list(
                "start-battle",
                "Battle",
                "&Start a battle…",
                lambda: self._show_encounters().offer_start(),
                ("Ctrl+K",),
                tip="Pick an encounter and press Enter",
                enabled=lambda: session.campaign.battle is None,
            ),
            in_the_list(
                "encounters",
                "Battle",
                "E&ncounters",
                self._show_encounters,
                ("Ctrl+Shift+K",),
                tip="Prepare fights ahead of the game",
            ),
            in_the_list(
                "new-encounter",
                "Battle",
                "Ne&w encounter…",
                self._add_encounter,
                tip="Choose the other ships and their ranges",
                needs=self._readying_editor,
            ),
            in_the_list(
                "try-encounter",
                "Battle",
                "Tr&y an encounter",
                lambda: self._show_encounters().trials.start(),
                tip="Play the chosen one a thousand times, to see whether it will kill them",
                enabled=lambda: bool(session.campaign.encounters),
            ),
            *battle_commands(self.play, self._show_battle, self._shows_battle),
            Command(
                "role-cards",
                "Battle",
                "Save role car&ds…",
                self._save_role_cards,
                group=90,
                tip="A page to print for each battle role, with that character's numbers",
            ),
            Command(
                "battle.map",
                "Battle",
                "Look at the &map",
                self._swap_with_map,
                keys=("F12",),
                group=95,
                tip="Leave the battle as it stands; again to go back to it",
                enabled=lambda: self._had_battle,
            ),
        ]

    def follow_campaign(self) -> None:
        has_battle = self.session.campaign.battle is not None
        if has_battle != self._had_battle:
            self._had_battle = has_battle
            if has_battle:
                when_ready(self.session, self._readying_a_turn_later, self._show_new_battle)
            else:
                self._show_usual_page()

    def _readying_a_turn_later(self) -> Iterator[object]:
        """Filling the screen takes as long as the edit that began the battle."""
        yield from self.readying_screen()
        yield END_SLICE

    def _show_new_battle(self) -> None:
        if self._had_battle:
            self.session.go_to(self.NAME)
        self._show_usual_page()

    def _shows_battle(self) -> bool:
        return self.session.place is self.NAME and not self._wants_encounters

    def _show_battle(self) -> "BattleScreen":
        self.visit()
        self._show_usual_page()
        return self.screen

    def _show_encounters(self) -> "EncountersPage":
        self.visit()
        self._wants_encounters = True
        self._show(self.encounters)
        return self.encounters

    def _add_encounter(self) -> None:
        page = self._show_encounters()
        QTimer.singleShot(FIRST_PAINT_MS, page, lambda: page.open_editor(None))

    def _show_usual_page(self) -> None:
        self._wants_encounters = False
        if self.session.place is self.NAME:
            self._show(self.screen if self.session.campaign.battle else self.encounters)

    def _show(self, page: QWidget) -> None:
        if page is not self.page.focusProxy():
            self.page.setCurrentWidget(page)
            self.page.setFocusProxy(page)
            self.session.commands_changed.emit()
        if page.isVisible():
            page.setFocus()

    def _swap_with_map(self) -> None:
        self.session.go_to(PlaceName.MAP if self.session.place is self.NAME else self.NAME)

    def _save_role_cards(self) -> None:
        from misjump.handouts.battle.role_cards import role_cards, saving_role_cards
        from misjump.rulebook.combat_rules import load_combat_rules
        from misjump.ui.kit.saving import save_as

        campaign = self.session.campaign
        try:
            cards = role_cards(load_combat_rules(), self.session.rules, campaign)
        except BadInputError as error:
            show_problem(self.window, "No role cards", str(error))
            return
        save_as(
            self.window,
            f"{campaign.aboard} role cards",
            "pdf",
            lambda path: saving_role_cards(path, campaign.aboard, cards),
            self.session.announced.emit,
        )
