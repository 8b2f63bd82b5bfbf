"""The Ship place's page: the crew, the plan with their battle roles, and how the ship stands."""

from collections.abc import Iterator

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QMenu, QWidget

from misjump.ui.kit.cards import Rule
from misjump.ui.kit.controls import row
from misjump.ui.kit.getting_ready import painting_unseen
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import menu_text
from misjump.ui.kit.theme import theme
from misjump.ui.session import Session
from misjump.ui.ship.actions import ShipActions
from misjump.ui.ship.crew.actions import CrewActions
from misjump.ui.ship.crew.panel import CrewPanel
from misjump.ui.ship.posts import PostsPanel
from misjump.ui.ship.status import StatusPanel

_CREW_WIDTH, _STATUS_WIDTH = 310, 329
_PLAN_WIDTH = 640


class ShipPage(QWidget):
    def __init__(
        self,
        session: Session,
        crew: CrewActions,
        do: ShipActions,
        status: StatusPanel,
        parent: QWidget,
    ) -> None:
        """The status is built beforehand, so that no step of building takes long."""
        super().__init__(parent)
        self._session = session
        self._crew_actions = crew
        self.crew = CrewPanel(session, crew)
        self.posts = PostsPanel(session, do)
        self.status = status
        self._status_rule = Rule(upright=True)
        parts = self.crew, Rule(upright=True), self.posts, self._status_rule, self.status
        layout = row(*parts, gap=0)
        for part, share in zip(parts, (_CREW_WIDTH, 0, _PLAN_WIDTH, 0, _STATUS_WIDTH), strict=True):
            layout.setStretchFactor(part, share)
        self.setLayout(layout)
        self.crew.menu_opening.connect(self.posts.offer_posts)
        self.posts.plan.menu_opening.connect(self._offer_editing)
        self.crew.stations.menu_opening.connect(self._offer_editing)
        session.campaign_changed.connect(self._refresh)
        session.atlas_changed.connect(self._refresh)
        theme().changed.connect(self._fit)
        self._fit()

    def getting_ready(self, size: QSize) -> Iterator[object]:
        return painting_unseen(self, size, self._fill, self.posts.view.getting_ready())

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            steps = self.posts.add_ship, self.crew.add_first, self.status.next_step
            buttons = (each for each in (focused, *steps) if isinstance(each, QAbstractButton))
            if button := next((each for each in buttons if each.isVisible()), None):
                button.click()

    def _refresh(self) -> None:
        if self.isVisible():
            self._fill()

    def _fill(self) -> None:
        for part in (self.crew, self.posts, self.status):
            part.refresh()
        has_ship = self._session.campaign.ship is not None
        self._status_rule.setVisible(has_ship)
        self.status.setVisible(has_ship)

    def _fit(self) -> None:
        """The sides give way to the plan in a narrow window."""
        for side, width in ((self.crew, _CREW_WIDTH), (self.status, _STATUS_WIDTH)):
            side.setMaximumWidth(theme().px(width))
            side.setMinimumWidth(theme().px(width * 0.85))

    def _offer_editing(self, menu: QMenu, name: str) -> None:
        menu.addAction(menu_text(f"Edit {name}…"), lambda: self._crew_actions.edit(name))
