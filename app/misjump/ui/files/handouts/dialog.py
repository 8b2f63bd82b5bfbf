"""One dialog for every picture: what, for whom and in which style, beside what will be saved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication, QPageSize
from PySide6.QtWidgets import QCheckBox, QDialog, QHBoxLayout, QVBoxLayout, QWidget

from misjump.handouts.maps.areas import LONGEST_JUMP_MAP
from misjump.handouts.maps.handout import Handout
from misjump.handouts.maps.page import handout_drawing, handout_image, save_handout
from misjump.handouts.output.drawing import image_of
from misjump.handouts.output.paper import local_paper
from misjump.rules.hexes import Hex
from misjump.rules.jump.result import Result
from misjump.starmap.style import load_style
from misjump.ui.files.handouts.preview import Preview
from misjump.ui.files.handouts.subjects import (
    JumpChoice,
    MapChoice,
    Subject,
    jump_choices,
    map_handout,
    misjump_handout,
)
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.controls import Number, Picker, form, row
from misjump.ui.kit.labels import Hint, Text
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.kit.saving import save_as
from misjump.ui.session import Session

_SIZES = QPageSize.PageSizeId
_PAPERS = {"A4": _SIZES.A4, "Letter": _SIZES.Letter, "A3": _SIZES.A3, "Tabloid": _SIZES.Tabloid}
_SIDE_WIDTH = 300


class HandoutDialog(QDialog):
    def __init__(
        self,
        session: Session,
        parent: QWidget,
        view: MapView,
        shown_jump: Callable[[], tuple[Result, str] | None],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Handout")
        self._session, self._view, self._shown_jump = session, view, shown_jump
        self.handout: Handout | None = None
        self.subject = Picker("What", [(str(each), each) for each in Subject])
        self.place = PlaceField(session, view.middle_hex)
        self.place.setAccessibleName("Place")
        ship = session.campaign.ship
        self.parsecs = Number("Jump", 1, LONGEST_JUMP_MAP, max(2, ship.jump if ship else 2))
        self.jump: Picker[JumpChoice] = Picker("Which misjump")
        self.for_players = Picker("For whom", [("The players", True), ("The referee", False)])
        self.map_style = Picker("Style", [("Screen", "screen"), ("Ink-saving", "ink")])
        self.paper = Picker("Paper", _PAPERS.items())
        self.paper.show_value(local_paper().id())
        self.marks = QCheckBox("Ship, trail and &notes")
        self.marks.setChecked(True)
        self.preview, self.status, self._hint = Preview(), Text(), Hint()
        self.buttons = {
            "png": Button("&PNG…", partial(self._save, "png")),
            "svg": Button("S&VG…", partial(self._save, "svg")),
            "pdf": Button("P&DF…", partial(self._save, "pdf")),
            "copy": Button("&Copy to the clipboard", self._copy),
        }
        self._lay_out()
        self.resize(1000, 660)
        self.subject.picked.connect(self._offer_jumps)
        self.for_players.picked.connect(self._offer_jumps)
        for picker in (self.subject, self.jump, self.for_players, self.map_style):
            picker.picked.connect(self._refresh)
        for changed in (self.place.place_chosen, self.parsecs.valueChanged, self.marks.toggled):
            changed.connect(self._refresh)
        self.place.rejected.connect(partial(self._show, None))
        session.atlas_changed.connect(self._follow_atlas)

    def offer(self, place: Hex, subject: Subject | None = None) -> None:
        """With no subject, it keeps the last one."""
        self.place.set_place(place)
        self.subject.show_value(subject or self.subject.value())
        self._offer_jumps()
        self._refresh()
        self.open()
        self.subject.setFocus()

    def _lay_out(self) -> None:
        self._form = form()
        self._form.addRow("&What", self.subject)
        self._form.addRow("&At", self.place)
        self._form.addRow("&Jump", self.parsecs)
        self._form.addRow("W&hich", self.jump)
        self._form.addRow("&For", self.for_players)
        self._form.addRow("&Style", self.map_style)
        self._form.addRow("PDF pape&r", self.paper)
        self._form.addRow("", self.marks)
        side = QWidget()
        side.setFixedWidth(_SIDE_WIDTH)
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(self._form)
        column.addWidget(self._hint)
        column.addStretch()
        column.addWidget(self.status)
        column.addWidget(Text("Save as"))
        column.addLayout(row(*(self.buttons[ending] for ending in ("png", "svg", "pdf"))))
        copy = self.buttons["copy"]
        column.addLayout(row(copy, Button("Close", self.reject), stretch=copy))
        layout = QHBoxLayout(self)
        layout.addWidget(side)
        layout.addWidget(self.preview, stretch=1)

    def _follow_atlas(self) -> None:
        """Sectors may still be loading."""
        if self.isVisible():
            self._refresh()

    def _offer_jumps(self) -> None:
        before = self.jump.value().jump if self.jump.count() else None
        choices = jump_choices(self._session.campaign, self._shown_jump(), self.for_players.value())
        self.jump.offer((" ".join(choice.label.split()), choice) for choice in choices)
        if choices:
            kept = (each for each in choices if each.jump == before and self.isVisible())
            self.jump.show_value(next(kept, choices[0]))

    def _refresh(self) -> None:
        subject, for_players = self.subject.value(), self.for_players.value()
        is_misjump = subject is Subject.MISJUMP
        self._form.setRowVisible(self.place, not is_misjump and subject is not Subject.VIEW)
        self._form.setRowVisible(self.parsecs, subject is Subject.JUMP_MAP)
        self._form.setRowVisible(self.jump, is_misjump)
        self._form.setRowVisible(self.marks, not is_misjump)
        self._hint.setText(
            "Only what the crew knows: no hidden world, secret note or unrevealed jump."
            if for_players
            else "This shows your secrets. Keep it from the players."
        )
        if is_misjump:
            self._show_misjump(for_players)
        elif (place := self.place.place()) is None and subject is not Subject.VIEW:
            self._show(None, "Type a world's name, or a sector and a hex.")
        else:
            place = place or self._view.middle_hex()
            choice = MapChoice(subject, place, self.parsecs.value(), self.marks.isChecked())
            self._show(map_handout(self._session, self._view, choice, for_players))

    def _show_misjump(self, for_players: bool) -> None:
        if self.jump.count():
            self._show(misjump_handout(self._session, self.jump.value(), for_players))
        elif for_players:
            self._show(
                None,
                "The players have seen no misjump: one must be in the log first. "
                "For one that is only shown or prepared, choose the referee.",
            )
        else:
            self._show(None, "There is no misjump yet. Roll one in the wizard, or prepare one.")

    def _show(self, handout: Handout | None, why_not: str = "") -> None:
        self.handout = handout
        self.status.clear()
        for each in self.buttons.values():
            each.setEnabled(handout is not None)
        if handout is None:
            self.preview.show_image(None, why_not)
        else:
            drawing = handout_drawing(handout, load_style(self.map_style.value()))
            self.preview.show_image(image_of(drawing, self.devicePixelRatioF()), drawing.title)

    def _settled(self) -> Handout | None:
        """A click leaves the focus in a field, whose half-typed text must count first."""
        self.subject.setFocus()
        return self.handout

    def _save(self, ending: str) -> None:
        if handout := self._settled():
            style, paper = load_style(self.map_style.value()), QPageSize(self.paper.value())
            name = handout.area.title + ("" if self.for_players.value() else " referee")
            write = partial(save_handout, handout=handout, style=style, paper=paper)
            save_as(self, name, ending, write, self.status.setText)

    def _copy(self) -> None:
        if handout := self._settled():
            image = handout_image(handout, load_style(self.map_style.value()))
            QGuiApplication.clipboard().setImage(image)
            self.status.setText("Copied")
