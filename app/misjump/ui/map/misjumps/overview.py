"""The Misjumps tab as it opens: the course's landings above, and the prepared misjumps below."""

from collections.abc import Callable

from PySide6.QtWidgets import QVBoxLayout, QWidget

from misjump.atlas.places import short_place_name
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Invitation, Rule
from misjump.ui.kit.controls import column, row
from misjump.ui.kit.labels import Hint, OneLine, Text
from misjump.ui.kit.theme import Size
from misjump.ui.map.misjumps.landings import LandingsView
from misjump.ui.map.misjumps.prepared import PreparedList
from misjump.ui.map.misjumps.shading import Shading
from misjump.ui.session import Session


class Overview(QWidget):
    def __init__(
        self,
        session: Session,
        shading: Shading,
        open_prepared: Callable[[str], object],
        pick_hex: Callable[[], object],
        open_real: Callable[[], object],
    ) -> None:
        super().__init__()
        self._session = session
        self._shading = shading
        self.title = Text(size=Size.TITLE, bold=True)
        self.course = Hint()
        self.real = Button("Where the latest misjump came out", open_real, "", Kind.LINK, "right")
        self.landings = LandingsView(shading.fit)
        self.no_origin = Invitation(
            "turn",
            "Where would it land?",
            "Put the ship on the map, or plot a jump in the Jump tab.",
        )
        self.pick = Button("Pick a hex", pick_hex, "Prepare one to any hex", Kind.LINK, "target")
        self.prepared = PreparedList(session, open_prepared)
        self.none_prepared = Hint(
            "None yet. Each stays secret until a jump goes astray, or you arm it for the next.",
            Size.CAPTION,
        )
        heading = OneLine("Prepared", bold=True)
        self._heading = column(self.title, self.course, gap=1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6)
        layout.addWidget(self._heading)
        layout.addWidget(self.real)
        layout.addWidget(self.landings, stretch=1)
        layout.addWidget(self.no_origin, stretch=1)
        layout.addWidget(Rule())
        layout.addLayout(row(heading, self.pick, stretch=heading))
        layout.addWidget(self.prepared)
        layout.addWidget(self.none_prepared)

    def refresh(self, has_real: bool) -> None:
        atlas, plan, found = self._session.atlas, self._shading.plan, self._shading.forecast()
        if plan and found:
            origin, end = (
                short_place_name(atlas, hex_) for hex_ in (plan.origin, plan.destination)
            )
            is_plotted = plan.origin != plan.destination
            self.title.setText(f"{origin} → {end}" if is_plotted else f"From {origin}")
            self.course.setText(
                "If this jump is misdirected, it comes out:"
                if is_plotted
                else "In any direction, on its longest jump. Click a world to plot a course."
            )
            self.landings.show_forecast(atlas, found, plan.destination)
        for widget in (self._heading, self.landings, self.pick):
            widget.setVisible(found is not None)
        self.no_origin.setVisible(found is None)
        self.real.setVisible(has_real)
        self.prepared.refresh()
        self.prepared.setVisible(bool(self.prepared.cards))
        self.none_prepared.setVisible(not self.prepared.cards)
