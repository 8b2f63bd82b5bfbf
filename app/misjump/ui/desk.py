"""What the referee has open. Panels read it, change it and listen to it, never to each other."""

from PySide6.QtCore import QObject, Signal

from misjump.atlas.atlas import Atlas
from misjump.rules.hexes import Hex


class Desk(QObject):
    atlas_changed = Signal()
    selection_changed = Signal()
    commands_changed = Signal()
    """Some command's text, tick or availability may be out of date."""
    announced = Signal(str)
    """A passing sentence for the status bar."""

    def __init__(self, atlas: Atlas, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._atlas = atlas
        self._borrowed: Atlas | None = None
        self._selected: Hex | None = None

    @property
    def atlas(self) -> Atlas:
        return self._borrowed or self._atlas

    @property
    def selected(self) -> Hex | None:
        """The hex that the referee last clicked or found."""
        return self._selected

    def set_atlas(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self.atlas_changed.emit()
        self.commands_changed.emit()

    def borrow_atlas(self, atlas: Atlas | None) -> None:
        """Show another setting for a while, such as for an example; None gives it back."""
        if atlas is not self._borrowed:
            self._borrowed = atlas
            self.set_atlas(self._atlas)

    def select(self, hex_: Hex | None) -> None:
        self._selected = hex_
        self.selection_changed.emit()
        self.commands_changed.emit()
