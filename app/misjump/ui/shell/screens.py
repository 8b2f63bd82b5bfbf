"""What fills the window: the campaign's places, the welcome, or the page for a new campaign."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QStackedWidget, QWidget
from shiboken6 import isValid

from misjump.atlas.sources.layer import Layer
from misjump.campaign.campaign import Campaign
from misjump.ui.files.campaigns.menu import CampaignMenu
from misjump.ui.files.new_campaign.stock import reading_the_stock
from misjump.ui.files.sectors.opening import SectorOpener
from misjump.ui.kit.background import END_SLICE, FIRST_PAINT_MS
from misjump.ui.kit.commands import Command
from misjump.ui.kit.getting_ready import Needs, imports_of, painting_unseen
from misjump.ui.session import PlaceName, Session

if TYPE_CHECKING:
    from misjump.ui.files.new_campaign.page import NewCampaignPage
    from misjump.ui.shell.welcome.page import WelcomePage

_NEED_NO_PLACE = (
    *(
        f"campaign.{each}"
        for each in ("new", "open", "recent", "demo", "recover", "welcome", "showcase")
    ),
    *("help.", "import.", "theme.", "text.", "motion", "quit"),
)
"""How the ids begin of the commands that still work while the places are covered."""


class Screens(QStackedWidget):
    """The two pages are made when they are wanted, and deleted when they are left."""

    def __init__(
        self,
        session: Session,
        places: QWidget,
        campaigns: CampaignMenu,
        sectors: SectorOpener,
        show_a_misjump: Callable[[], None],
        misjump_needs: Needs,
    ) -> None:
        super().__init__()
        self._session, self.places = session, places
        self._campaigns, self._sectors = campaigns, sectors
        self._show_a_misjump, self._misjump_needs = show_a_misjump, misjump_needs
        self.welcome: WelcomePage | None = None
        self.new_campaign: NewCampaignPage | None = None
        self.shows_places = True
        self._left_focus: QWidget | None = None
        """Where the keyboard was among the places, such as at a roll that is waiting."""
        self.addWidget(places)
        session.campaign_opened.connect(self._follow_opening)

    def commands(self) -> list[Command]:
        return [
            Command(
                "campaign.new",
                "File",
                "&New campaign…",
                self.show_new_campaign,
                (QKeySequence.StandardKey.New,),
                group=9,
                needs=self._readying_new_campaign,
            ),
            Command("campaign.welcome", "File", "&Welcome", self.show_welcome, group=11),
            Command(
                "campaign.showcase",
                "File",
                "See a mis&jump in the demo",
                partial(self._campaigns.open_demo, self._play_misjump),
                group=11,
                tip="Open the demo, and watch a jump go wrong",
                needs=self._misjump_needs,
            ),
        ]

    def guarded(self, command: Command) -> Command:
        """Disabled while the places are covered, so that no key acts on what cannot be seen."""
        if command.id.startswith(_NEED_NO_PLACE):
            return command
        return replace(command, enabled=lambda: self.shows_places and command.is_enabled())

    def show_places(self) -> None:
        if not self.shows_places:
            self._show(self.places)
            self._delete(self.welcome, self.new_campaign)
            self.welcome = self.new_campaign = None
            if (focus := self._left_focus) and isValid(focus) and focus.isVisible():
                focus.setFocus()

    def show_welcome(self, has_campaign: bool = True) -> None:
        """With no campaign behind it, its way out opens the demo."""
        from misjump.ui.shell.welcome.page import WelcomePage

        if self.welcome is None:
            way_out = "Back to the campaign" if has_campaign else "Look around the demo"
            run = self._session.command_wanted.emit
            self.welcome = WelcomePage(run, self._campaigns.open, way_out)
            self.welcome.left.connect(
                self.show_places if has_campaign else self._campaigns.open_demo
            )
        self._show(self.welcome)

    def show_new_campaign(self) -> "NewCampaignPage":
        page = self._new_campaign_page()
        for _ in page.setting_up:
            pass
        self._show(page)
        return page

    def importing_session(self) -> Session:
        """What is brought to the welcome begins a campaign."""
        return self._session if self.shows_places else self.show_new_campaign().draft

    def open_sectors(self, paths: Sequence[Path]) -> None:
        if self.shows_places:
            self._sectors.open_each(paths)
        else:
            self.show_new_campaign().setting.use_files(*paths)

    def _new_campaign_page(self) -> "NewCampaignPage":
        from misjump.ui.files.new_campaign.page import NewCampaignPage

        if self.new_campaign is None:
            self.new_campaign = NewCampaignPage(self._sectors.layers, self)
            self.new_campaign.hide()
            self.new_campaign.begun.connect(self._begin)
            self.new_campaign.cancelled.connect(self._cancel_new_campaign)
        return self.new_campaign

    def _readying_new_campaign(self) -> Iterator[object]:
        yield from imports_of(self._new_campaign_page)
        yield from reading_the_stock()
        yield END_SLICE
        page = self._new_campaign_page()
        yield from page.setting_up
        yield from painting_unseen(page.view, self.size() / 2)
        yield from painting_unseen(page, self.size())

    def _follow_opening(self) -> None:
        self._left_focus = None
        self.show_places()

    def _show(self, screen: QWidget) -> None:
        if self.shows_places:
            self._left_focus = self.window().focusWidget()
        if self.indexOf(screen) < 0:
            self.addWidget(screen)
        self.shows_places = screen is self.places
        self.setCurrentWidget(screen)
        screen.setFocus()
        self._session.commands_changed.emit()

    def _delete(self, *pages: QWidget | None) -> None:
        for page in filter(None, pages):
            self.removeWidget(page)
            page.deleteLater()

    def _cancel_new_campaign(self) -> None:
        if self.welcome:
            self._show(self.welcome)
            self._delete(self.new_campaign)
            self.new_campaign = None
        else:
            self.show_places()

    def _begin(self, campaign: Campaign, layers: tuple[Layer, ...]) -> None:
        def open_it() -> None:
            self._sectors.reuse(*layers)
            self._campaigns.document.show(campaign, None, is_saved=False)
            self._session.go_to(PlaceName.MAP)

        self._campaigns.saver.before_leaving(open_it)

    def _play_misjump(self) -> None:
        # Once the map has its size, so that the whole course is framed, and has been painted.
        QTimer.singleShot(FIRST_PAINT_MS, self, self._show_a_misjump)
