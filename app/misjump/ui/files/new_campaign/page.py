"""One page that makes a campaign. Every answer has a default, so Enter alone starts one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QPlainTextEdit,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from misjump.atlas.atlas import Atlas
from misjump.atlas.landmark import landmark
from misjump.atlas.sources.layer import Layer
from misjump.campaign.beginning import STOCK_CREW, with_party
from misjump.campaign.campaign import FIRST_DAY, Campaign
from misjump.campaign.eras import suggestion
from misjump.campaign.rules_choice import RulesChoice
from misjump.campaign.sheets.intake import Delivery, ToCrew, take_in
from misjump.campaign.sheets.sheet import recruit
from misjump.campaign.sheets.ship_sheet import built
from misjump.campaign.sheets.sources import read_text
from misjump.errors import BadInputError
from misjump.rulebook.presets import load_presets
from misjump.rulebook.rulesets import DEFAULT_RULESET
from misjump.rules.calendar import Date
from misjump.rules.hexes import Hex
from misjump.rules.ship import Ship
from misjump.rules.words import counted, first_few, sentence
from misjump.ui.files.new_campaign.crew import ROW_HEIGHT, CrewPreview
from misjump.ui.files.new_campaign.setting import SettingChoice
from misjump.ui.kit.background import END_SLICE, ThreadedWork
from misjump.ui.kit.buttons import Button, Kind
from misjump.ui.kit.cards import Card, Rule
from misjump.ui.kit.controls import Picker, captioned, column, line, row, scrolling
from misjump.ui.kit.keys import ENTER
from misjump.ui.kit.labels import Hint, OneLine, Problem, Text
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.kit.rules_picker import RulesPicker
from misjump.ui.kit.theme import Size, Tone, theme
from misjump.ui.session import Session

_NAME, _SHIP_NAME, _DESIGN = "New campaign", "Fair Chance", "Far trader"
_FORM_WIDTH = 580
_MOST_LINES = 3
_LEAST_ROWS, _AROUND_ROWS = 4, 84


class NewCampaignPage(QWidget):
    begun = Signal(object, object)
    """With the Campaign, and the Layers that have been read for it."""
    cancelled = Signal()

    def __init__(self, layers: tuple[Layer, ...], parent: QWidget | None = None) -> None:
        """``layers`` are the open campaign's."""
        super().__init__(parent)
        self.setAccessibleName("Start a campaign")
        self.draft = draft = Session(Atlas(), parent=self)
        self._posting = ThreadedWork(self)
        self._party = draft.campaign
        """Holds the crew, and any ships and encounters that came with them."""
        self._own_ship: Ship | None = None
        self._notes: dict[str, tuple[str, ...]] = {}
        self._has_own_date = self._has_own_rules = False
        self.view = MapView(Atlas())
        self.view.setAccessibleName("The setting. Pick a world to start there")
        self.name = line("The campaign's name", _NAME, _NAME)
        self.setting = SettingChoice(draft, self.view)
        self.world = PlaceField(draft, self.view.middle_hex)
        self.world.setAccessibleName("Starting world")
        self.date = line("Date", str(FIRST_DAY), str(FIRST_DAY))
        self.rules = RulesPicker()
        self.rules.show_ruleset(DEFAULT_RULESET)
        self._starships = starships = {
            each.ship.design: each.ship for each in load_presets() if each.ship.jump
        }
        self.design = Picker("Ship", ((_described(ship), ship) for ship in starships.values()))
        self.design.show_value(starships[_DESIGN])
        self.ship_name = line("The ship's name", _SHIP_NAME, _SHIP_NAME)
        self.crew = QPlainTextEdit(placeholderText=STOCK_CREW, tabChangesFocus=True)
        self.crew.setAccessibleName("The crew, one to a line")
        self.crew.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.crew.setMinimumHeight(theme().px(86))
        self.era_note, self.crew_note, self.crew_title = Hint(), Hint(), OneLine(bold=True)
        self.preview = CrewPreview()
        self._roster = column(Card(self.crew_title, scrolling(self.preview)))
        self.problems = {field: Problem() for field in (self.world, self.date, self.crew)}
        self.start = Button("Start the campaign", self.begin, kind=Kind.PRIMARY)
        self.setting_up = self._setting_up(layers)
        """The steps that are left before it can be shown."""

    def begin(self) -> None:
        """Or else goes to the first answer that is wrong."""
        self.start.setFocus()  # So that a world which is half typed counts.
        has_map, date = self.setting.check(), self._read_date()
        if not has_map:
            return
        if self.world.place() is None and self.problems[self.world].isHidden():
            self.problems[self.world].show_text("Name a world, or click one on the map.")
        wrong = [field for field, problem in self.problems.items() if not problem.isHidden()]
        wrong = [field for field in wrong if field is not self.crew or not self._party.crew]
        if wrong or date is None:
            wrong[0].setFocus()
        else:
            self.begun.emit(self._campaign_maker(date)(), self.setting.layers)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        elif event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            (focused if isinstance(focused, Button) else self.start).click()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_roster()

    def _fit_roster(self) -> None:
        """The map gives way to a table of players, but keeps a third of the height."""
        rows = max(_LEAST_ROWS, len(self._party.crew))
        wanted = theme().px(_AROUND_ROWS + rows * ROW_HEIGHT)
        self._roster.setFixedHeight(min(wanted, self.height() * 2 // 3))

    def _setting_up(self, layers: tuple[Layer, ...]) -> Iterator[object]:
        yield END_SLICE
        answers = self._lay_out()
        yield None
        # Last, since Qt styles a widget afresh each time that it gains an ancestor.
        self._fill_answers(answers)
        self._connect()
        yield END_SLICE
        self.setting.begin_with(layers)
        yield None
        self._read_crew()
        self.preview.show_crew(self._party, {})
        self.name.selectAll()
        self.setFocusProxy(self.name)

    def _fields(self) -> QGridLayout:
        fields = QGridLayout()
        fields.setHorizontalSpacing(12)
        fields.setVerticalSpacing(0)
        problems = self.problems
        notes = column(problems[self.date], self.era_note, gap=2)
        notes.setContentsMargins(0, 4, 0, 0)
        crew = self.crew, problems[self.crew], self.crew_note
        crew_hint = "Crew: type or paste them here, or drop their sheets on the window"
        for at, cell in (
            ((0, 0, 1, 2), captioned("Name", self.name)),
            ((1, 0, 1, 2), captioned("Setting", self.setting, above=12)),
            ((2, 0, 1, 2), captioned("Starting world", self.world, problems[self.world], above=4)),
            ((3, 0, 1, 1), captioned("Rules", self.rules, above=12)),
            ((3, 1, 1, 1), captioned("Date", self.date, above=12)),
            ((4, 0, 1, 2), notes),
            ((5, 0, 1, 1), captioned("Ship", self.design, above=8)),
            ((5, 1, 1, 1), captioned("Her name", self.ship_name, above=8)),
            ((6, 0, 1, 2), captioned(crew_hint, *crew, above=12)),
        ):
            fields.addWidget(cell, *at)
        fields.setColumnStretch(0, 3)
        fields.setColumnStretch(1, 2)
        fields.setRowStretch(6, 1)
        return fields

    def _fill_answers(self, answers: QWidget) -> None:
        layout = QVBoxLayout(answers)
        layout.setContentsMargins(32, 18, 32, 6)
        layout.addWidget(Text("Start a campaign", Size.TITLE, bold=True))
        layout.addSpacing(6)
        layout.addLayout(self._fields(), stretch=1)

    def _foot(self) -> QWidget:
        foot, cancel = QWidget(), Button("Cancel", self.cancelled.emit)
        cancel.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        hint = OneLine("All of it can be changed later.", tone=Tone.QUIET)
        foot.setLayout(buttons := row(hint, cancel, self.start))
        buttons.setStretch(0, 1)
        buttons.setContentsMargins(32, 6, 32, 18)
        return foot

    def _lay_out(self) -> QWidget:
        """Returns the sheet for the answers."""
        roster = self._roster
        roster.setContentsMargins(18, 14, 18, 18)
        shown = QVBoxLayout()
        for part, share in ((self.view, 1), (Rule(), 0), (roster, 0)):
            shown.addWidget(part, stretch=share)
        area = scrolling(answers := QWidget())
        side = column(area, self._foot(), stretch=area)
        side.setFixedWidth(theme().px(_FORM_WIDTH))
        page = row(side, Rule(upright=True), gap=0)
        page.addLayout(shown, stretch=1)
        self.setLayout(page)
        return answers

    def _connect(self) -> None:
        self.draft.atlas_changed.connect(lambda: self.view.set_atlas(self.draft.atlas))
        self.setting.changed.connect(self._follow_setting)
        self.world.place_chosen.connect(self._show_world)
        self.world.rejected.connect(lambda why: self.problems[self.world].show_text(sentence(why)))
        self.view.hex_clicked.connect(self._pick_world)
        self.date.textEdited.connect(self._keep_date)
        self.date.editingFinished.connect(self._read_date)
        self.rules.picked.connect(self._keep_rules)
        self.design.picked.connect(self._post_crew)
        self.crew.textChanged.connect(self._read_crew)
        self.draft.campaign_changed.connect(self._read_crew)

    def _follow_setting(self) -> None:
        self.world.set_place(landmark(self.draft.atlas) if self.setting.layers else None)
        self._show_world()
        self._suggest_era()

    def _suggest_era(self) -> None:
        """What the referee has set for themselves is left alone."""
        era = self.setting.era
        if not self._has_own_date:
            self.date.setText(str(era.date_for(FIRST_DAY) if era else FIRST_DAY))
        if not self._has_own_rules:
            self.rules.show_ruleset(era.ruleset_for(DEFAULT_RULESET) if era else DEFAULT_RULESET)
            self._post_crew()
        suggested = suggestion(Campaign(""), era)
        words = f"These sectors suggest {suggested}. {era.note}" if era and suggested else ""
        self.era_note.show_text(words.strip())

    def _keep_date(self) -> None:
        self._has_own_date = True
        self.problems[self.date].show_text("")

    def _keep_rules(self) -> None:
        self._has_own_rules = True
        self._post_crew()

    def _pick_world(self, hex_: Hex) -> None:
        self.world.set_place(hex_)
        self.problems[self.world].show_text("")
        self.view.set_selected(hex_)

    def _show_world(self) -> None:
        self.problems[self.world].show_text("")
        self.view.set_selected(at := self.world.place())
        if at is not None:
            self.view.show_hexes(at.within(3), 12)

    def _read_date(self) -> Date | None:
        text = self.date.text().strip() or self.date.placeholderText()
        try:
            date = Date.parse(text)
        except BadInputError as error:
            self.problems[self.date].show_text(sentence(str(error)))
            return None
        self.problems[self.date].show_text("")
        return date if ":" in text else Date.of(date.day, date.year, hour=8)

    def _read_crew(self) -> None:
        """Those who were imported into the draft, and those who are typed."""
        typed, imported = read_text(self.crew.toPlainText()), self.draft.campaign
        is_stock = not (imported.crew or typed.sheets or typed.bad_lines)
        sheets = read_text(STOCK_CREW).sheets if is_stock else typed.sheets
        self._notes = {sheet.name: recruit(imported, sheet).notes for sheet in sheets}
        faults = [f"{bad}: {bad.text[:60]}".rstrip(": ") for bad in typed.bad_lines]
        notes = list(typed.notes)
        try:
            notes += (f"{each.name}: {note}" for each in typed.ships for note in built(each)[1])
            ships = [Delivery(sheet, ToCrew.BOARDED) for sheet in typed.ships]
            self._party = take_in(imported, sheets, ships).campaign
        except BadInputError as error:
            faults.append(str(error))
            self._party = take_in(imported, sheets).campaign
        self.problems[self.crew].show_text("\n".join(map(sentence, first_few(faults, _MOST_LINES))))
        self.crew_note.show_text("\n".join(first_few(notes, _MOST_LINES)))
        crew = counted(len(self._party.crew), "character")
        title = f"{crew}, at their best stations and battle roles"
        self.crew_title.setText(
            "A stock crew, until you paste or drop yours" if is_stock else title
        )
        self.crew.setPlaceholderText("Anyone else" if imported.crew else STOCK_CREW)
        self.crew.viewport().update()  # Qt does not, for a new placeholder.
        self._fit_roster()
        self._offer_ships(self._party.ship)
        self._post_crew()

    def _offer_ships(self, own: Ship | None) -> None:
        """Their own comes first, and is chosen when it arrives."""
        if own != self._own_ship:
            self._own_ship = own
            ships = [*filter(None, [own]), *self._starships.values()]
            self.design.offer((_described(ship), ship) for ship in ships)
            self.design.show_value(own or self._starships[_DESIGN])
            self.ship_name.setText(own.name if own else _SHIP_NAME)

    def _post_crew(self) -> None:
        # On a thread, since the first matching of people to roles waits for a large import.
        make, show = (
            self._campaign_maker(FIRST_DAY),
            partial(self.preview.show_crew, notes=self._notes),
        )
        self._posting.start(lambda _job: make(), show)

    def _campaign_maker(self, date: Date) -> Callable[[], Campaign]:
        """Reads the fields now, and leaves the work for later."""
        name = " ".join(self.name.text().split()) or _NAME
        ship_name = " ".join(self.ship_name.text().split()) or _SHIP_NAME
        ship = replace(self.design.value(), name=ship_name)
        campaign = Campaign(name, date, self.setting.sources, RulesChoice(self.rules.value()))
        home, atlas = self.world.place(), self.draft.atlas
        return partial(with_party, campaign, self._party, ship, home, atlas)


def _described(ship: Ship) -> str:
    arms = "" if ship.is_armed else " · unarmed"
    return f"{ship.design or ship.name} · {ship.tons} tons · jump {ship.jump}{arms}"
