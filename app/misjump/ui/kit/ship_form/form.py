"""Every figure of a ship, as a widget: a Ship goes in and a Ship comes out. It needs no Session."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QTabWidget, QVBoxLayout, QWidget

from misjump.campaign.edits.ships import check_ship, empty_magazines
from misjump.rules.ship import Ship
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.ship_form.pages import DamagePage, HullPage, WeaponsPage
from misjump.ui.kit.ship_form.roles import RolesPage
from misjump.ui.kit.ship_form.rows import MountRow, Rows
from misjump.ui.kit.theme import GAP, Tone, theme

_Page = TypeVar("_Page", HullPage, WeaponsPage, RolesPage, DamagePage)
_BELOW_TABS = 12
_WARNING_WIDTH = 350


class ShipForm(QTabWidget):
    """The position passes through unchanged, since naming one takes a map."""

    renamed = Signal()

    def __init__(self, ship: Ship, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName("The ship's figures")
        self._given = ship
        self.hull = _Tab(self, "&Hull and drives", self._hull_page)
        self.weapons = _Tab(self, "&Weapons", self._weapons_page)
        self.roles = _Tab(self, "Combined &roles", lambda tab: RolesPage(ship, tab))
        self.damage = _Tab(self, "Dama&ge", lambda tab: DamagePage(ship, self._repair_mounts, tab))
        self.warning = OneLine(empty_magazines(ship), tone=Tone.WARNING)
        self.warning.setContentsMargins(0, 0, 0, GAP)
        self.warning.setAlignment(Qt.AlignmentFlag.AlignRight)
        # Qt measures a corner only once.
        self.warning.setFixedWidth(theme().px(_WARNING_WIDTH))
        self.setCornerWidget(self.warning)
        self.currentChanged.connect(self._focus_tab)

    @property
    def name(self) -> QLineEdit:
        return self.hull.page.name

    @property
    def mounts(self) -> Rows[MountRow]:
        return self.weapons.page.mounts

    def ship(self) -> Ship:
        """Raises BadInputError, in a sentence for the user, if the ship cannot be built."""
        for field in self.findChildren(QAbstractSpinBox):
            field.interpretText()
        ship = self._given
        for page in (self.hull.built, self.weapons.built, self.roles.built, self.damage.built):
            ship = page.applied_to(ship) if page else ship
        check_ship(ship)
        return ship

    def mount_names(self) -> dict[str, str]:
        """From the old name to the new, for each of the given ship's mounts that is still there."""
        if self.weapons.built is None:
            return {mount.name: mount.name for mount in self._given.mounts}
        return {each.old_name: each.mount().name for each in self.mounts.rows if each.old_name}

    def _focus_tab(self) -> None:
        """Qt would move the focus to whichever of the new page's fields was made first."""
        if (focused := self.window().focusWidget()) and self.isAncestorOf(focused):
            self.tabBar().setFocus(Qt.FocusReason.TabFocusReason)

    def _weapons_page(self, tab: QWidget) -> WeaponsPage:
        page = WeaponsPage(self._given, self.hull.page.tons, tab)
        for changed in (page.mounts.changed, *(n.valueChanged for n in page.magazine.values())):
            changed.connect(self._check_magazine)
        return page

    def _check_magazine(self) -> None:
        self.warning.setText(empty_magazines(self.weapons.page.applied_to(self._given)))

    def _hull_page(self, tab: QWidget) -> HullPage:
        page = HullPage(self._given, tab)
        page.name.textChanged.connect(self.renamed)
        return page

    def _repair_mounts(self) -> None:
        for each in self.mounts.rows:
            each.hits.setValue(0)


class _Tab(QWidget, Generic[_Page]):
    """Its page is built when first wanted: all of them at once would stall the window."""

    def __init__(self, form: QTabWidget, title: str, build: Callable[[QWidget], _Page]) -> None:
        super().__init__()
        self._build: Callable[[QWidget], _Page] = build
        self.built: _Page | None = None
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, _BELOW_TABS, 0, 0)
        form.addTab(self, title)

    @property
    def page(self) -> _Page:
        if self.built is None:
            self.built = self._build(self)
            self._layout.addWidget(self.built)
            self.built.show()
        return self.built

    def showEvent(self, event: QShowEvent) -> None:
        _ = self.page
