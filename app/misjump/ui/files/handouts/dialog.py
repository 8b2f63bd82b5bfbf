"""One dialog for every picture: what, for whom and in which style, beside what will be saved."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPageSize, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QVBoxLayout, QWidget

from misjump.handouts.maps.areas import LONGEST_JUMP_MAP
from misjump.handouts.maps.handout import Handout
from misjump.handouts.maps.page import (
    handout_image,
    painting_preview,
    save_handout,
)
from misjump.handouts.output.paper import local_paper
from misjump.rules.hexes import Hex
from misjump.rules.jump.result import Result
from misjump.starmap.style import load_style
from misjump.ui.files.handouts.subjects import (
    JumpChoice,
    MapChoice,
    Subject,
    jump_choices,
    map_handout,
    misjump_handout,
    star_system_handout,
)
from misjump.ui.kit.background import SlicedWork
from misjump.ui.kit.buttons import Button
from misjump.ui.kit.cards import Fact, Rule
from misjump.ui.kit.controls import Number, Picker, column, form, row
from misjump.ui.kit.dialogs import Dialog
from misjump.ui.kit.labels import OneLine
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.kit.saving import save_as
from misjump.ui.kit.theme import CORNER, GAP, Tone, theme
from misjump.ui.session import Session

_SIZES = QPageSize.PageSizeId
_PAPERS = {"A4": _SIZES.A4, "Letter": _SIZES.Letter, "A3": _SIZES.A3, "Tabloid": _SIZES.Tabloid}
_FORMATS = {"PNG picture": "png", "SVG drawing": "svg", "PDF, to print": "pdf"}
_SIDE_WIDTH = 300
_PREVIEW_SIDE = 1100
_SLICE_SECONDS = 0.004
_FOR_PLAYERS = (
    "eye",
    "Only what the crew knows",
    "No hidden world, secret note or unrevealed jump.",
    Tone.PLAIN,
)
_FOR_REFEREE = "hidden", "This shows your secrets", "Keep it from the players.", Tone.WARNING


class HandoutDialog(Dialog):
    def __init__(
        self,
        session: Session,
        parent: QWidget,
        view: MapView,
        shown_jump: Callable[[], tuple[Result, str] | None],
    ) -> None:
        super().__init__("Make a handout", parent, is_kept=True)
        self._session, self._view, self._shown_jump = session, view, shown_jump
        self.handout: Handout | None = None
        self.painting = SlicedWork(self)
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
        self.preview, self.status, self._hint = Preview(), OneLine(tone=Tone.QUIET), Fact()
        self.ending = Picker("Format", _FORMATS.items())
        self.copy = Button("&Copy", self._copy, "To the clipboard, to paste into a chat or a page")
        self._lay_out()
        self.resize(1040, 660)
        self.ending.picked.connect(self._show_format)
        self._show_format()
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
        self.preview.show_image(None, "")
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
        self._form.addRow("", self.marks)
        self._form.addRow(Rule())
        self._form.addRow("For&mat", self.ending)
        self._form.addRow("Pape&r", self.paper)
        self._form.setContentsMargins(0, 0, 0, 0)
        choices, rest = QWidget(), QWidget()
        choices.setLayout(self._form)
        side = column(choices, rest, self._hint, stretch=rest, gap=GAP)
        side.setFixedWidth(theme().px(_SIDE_WIDTH))
        buttons = self.ok_and_cancel()
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setText("Close")
        buttons.addButton(self.copy, QDialogButtonBox.ButtonRole.ActionRole)
        layout = QVBoxLayout(self)
        layout.addLayout(row(side, self.preview, stretch=self.preview, gap=20), stretch=1)
        layout.addLayout(row(self.status, buttons, stretch=self.status))

    def _show_format(self) -> None:
        self._form.setRowVisible(self.paper, self.ending.value() == "pdf")
        self.ok_button.setText(f"Save as {self.ending.value().upper()}…")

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
        self._hint.show_fact(*(_FOR_PLAYERS if for_players else _FOR_REFEREE))
        if is_misjump:
            self._show_misjump(for_players)
        elif (place := self.place.place()) is None and subject is not Subject.VIEW:
            self._show(None, "Type a world's name, or a sector and a hex.")
        else:
            place = place or self._view.middle_hex()
            choice = MapChoice(subject, place, self.parsecs.value(), self.marks.isChecked())
            if subject is Subject.SYSTEM:
                handout = star_system_handout(self._session, choice, for_players)
                charts = "the players' charts" if for_players else "the map"
                self._show(handout, f"There is no system in that hex on {charts}.")
            else:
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
        self.painting.cancel()
        self.status.clear()
        for each in (self.ok_button, self.copy):
            each.setEnabled(handout is not None)
        if handout is None:
            self.preview.show_image(None, why_not)
        else:
            style, side = (
                load_style(self.map_style.value()),
                _PREVIEW_SIDE * self.devicePixelRatioF(),
            )
            show = partial(self.preview.show_image, message=handout.area.title)
            steps = painting_preview(handout, style, side, show)
            self.painting.start(steps, self.preview.update, slice_seconds=_SLICE_SECONDS)

    def _settled(self) -> Handout | None:
        """A click leaves the focus in a field, whose half-typed text must count first."""
        self.subject.setFocus()
        return self.handout

    def accept(self) -> None:
        """Saves, and stays open for the next."""
        if handout := self._settled():
            style, paper = load_style(self.map_style.value()), QPageSize(self.paper.value())
            name = handout.area.title + ("" if self.for_players.value() else " referee")
            write = partial(save_handout, handout=handout, style=style, paper=paper)
            save_as(self, name, self.ending.value(), write, self.status.setText)

    def _copy(self) -> None:
        if handout := self._settled():
            image = handout_image(handout, load_style(self.map_style.value()))
            QGuiApplication.clipboard().setImage(image)
            self.status.setText("Copied")


class Preview(QWidget):
    """A picture, fitted to the room that there is."""

    def __init__(self) -> None:
        super().__init__()
        self.image: QImage | None = None
        self.message = ""
        """Shown when there is no image."""
        self.setAccessibleName("Preview of the handout")
        self.setMinimumSize(320, 320)

    def show_image(self, image: QImage | None, message: str) -> None:
        self.image, self.message = image, message
        self.setAccessibleDescription(message)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme().colours.edge)
            painter.setBrush(theme().colours.card)
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), CORNER, CORNER
            )
            if self.image is None:
                painter.setPen(theme().colours.quiet)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(40, 0, -40, 0), flags, self.message)
                return
            ratio = self.devicePixelRatioF()
            fitted = self.image.scaled(
                (self.size() - QSize(28, 28)) * ratio,
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            fitted.setDevicePixelRatio(ratio)
            spare = (self.size() - fitted.size() / ratio) / 2
            painter.drawImage(QPointF(spare.width(), spare.height()), fitted)
