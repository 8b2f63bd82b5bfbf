"""The buttons that float over the map, and the name of what is in view."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt

from misjump.ui.kit.buttons import icon_button
from misjump.ui.kit.cards import Card
from misjump.ui.kit.controls import row
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.theme import Size, Tone
from misjump.ui.session import Session

ZOOM_BUTTONS = (("plus", "Zoom in", "map.zoom_in"), ("minus", "Zoom out", "map.zoom_out"))
_BUTTONS = (
    *ZOOM_BUTTONS,
    ("locate", "Go to the ship", "ship.go"),
    ("layers", "What the map shows", "map.layers"),
    ("ruler", "Measure", "prepare.measure"),
)


class MapButtons(Card):
    def __init__(
        self, session: Session, buttons: Sequence[tuple[str, str, str]] = _BUTTONS
    ) -> None:
        """Each is an icon, a title and a command's id."""
        self.buttons = {
            command: icon_button(icon, title, partial(session.command_wanted.emit, command))
            for icon, title, command in buttons
        }
        super().__init__(*self.buttons.values(), floats=True)
        self.body.setContentsMargins(1, 2, 1, 2)
        self.body.setSpacing(0)
        for button in self.buttons.values():
            # Each is in the menus, so Tab need not wade through them on the way to the map.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)


class Whereabouts(Card):
    """From the widest area to the narrowest, which is in bold."""

    def __init__(self) -> None:
        super().__init__(floats=True)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._wider = OneLine(size=Size.CAPTION, tone=Tone.QUIET)
        self._narrowest = OneLine(size=Size.CAPTION, bold=True)
        self.body.setContentsMargins(10, 5, 10, 6)
        self.row = row(self._wider, self._narrowest, gap=4)
        self.body.addLayout(self.row)
        self.names: Sequence[str] = ()

    def show_names(self, names: Sequence[str]) -> None:
        self.names = names
        self._wider.show_text("".join(f"{name} › " for name in names[:-1]).strip())
        self._narrowest.setText(names[-1])
