"""What the referee has open. Places read it, change it and listen to it, never to each other."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.jumps import without_stale_jump
from misjump.campaign.edits.plans import with_voyage_followed
from misjump.campaign.flights import with_spots_settled
from misjump.campaign.jump_in_play import JumpInPlay
from misjump.campaign.rules_choice import RulesChoice
from misjump.campaign.universe import AtlasBuilder
from misjump.errors import BadInputError
from misjump.rulebook.rulesets import ruleset_warnings
from misjump.rules.hexes import Hex

TAKING_BACK = "Take back an answer"
"""The name of a step that goes backwards, which taking back again must not undo."""


class PlaceName(StrEnum):
    MAP = auto()
    SHIP = auto()
    BATTLE = auto()
    LOG = auto()


class _State(NamedTuple):
    campaign: Campaign
    what_if: JumpInPlay | None


class Session(QObject):
    campaign_changed = Signal()
    """After an edit, an undo, or ``campaign_opened``. What did not change is the same object."""
    campaign_opened = Signal()
    """Another campaign has taken the last one's place."""
    atlas_changed = Signal()
    selection_changed = Signal()
    what_if_changed = Signal()
    """When nothing else has. Otherwise ``campaign_changed`` covers it."""
    audience_changed = Signal()
    saved_changed = Signal()
    course_plotted = Signal()
    """For real or not, the wizard now has a jump on the map."""
    commands_changed = Signal()
    """Some command's text, tick or availability may be out of date."""
    announced = Signal(str)
    """With a passing sentence for the referee."""
    place_changed = Signal()
    command_wanted = Signal(str)
    """With a command's id. It is how one place asks for what another does."""
    hex_wanted = Signal(object)
    """The map should bring this hex into view."""
    jump_wanted = Signal(object, str)
    """The map should draw this logged ``JumpResult``, under this name."""
    replay_wanted = Signal(object)
    """Any screen that shows the misjump to this hex should animate it again."""

    def __init__(
        self, atlas: Atlas, campaign: Campaign | None = None, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.campaign = campaign or Campaign("")
        self.selected: Hex | None = None
        """The hex that the referee last clicked or found."""
        self.place = PlaceName.MAP
        self.near = Hex(0, 0)
        """The middle of the map, from which a name that is typed is looked up."""
        self.opened_system: Hex | None = None
        """The hex whose system is shown in the starmap's place."""
        self.what_if: JumpInPlay | None = None
        """A jump being tried out. It shares the campaign's history, but is no part of it."""
        self._saved: Campaign | None = self.campaign
        self.is_editing = False
        """An edit is being shown. ``commands_changed`` will come once more at its end."""
        self.is_opening = False
        """Another campaign is coming in. ``campaign_changed`` will come at the end of that."""
        self.is_demo = False
        """Until it is saved as a file of the referee's. ``saved_changed`` follows that."""
        self.has_audience = False
        """The players' screen is open."""
        self.source_atlas = atlas
        """As the sector files have it."""
        self._builder = AtlasBuilder()
        self.atlas = self._builder.chart(atlas, self.campaign.universe)
        self._settle_ship_in_empty_hex()
        self._load_rules()

    @property
    def is_modified(self) -> bool:
        return self.campaign != self._saved

    @property
    def last_step_was_in_jump(self) -> bool:
        step = self.history.command(self.history.index() - 1) if self.history.canUndo() else None
        return isinstance(step, _Step) and step.is_in_jump and step.text() != TAKING_BACK

    def do(self, edit: Edit) -> None:
        """The only way that a campaign changes, so that everything can be undone."""
        self.do_with_what_if(edit, self.what_if)

    def do_with_what_if(self, edit: Edit, what_if: JumpInPlay | None) -> None:
        """As one step. The edit may leave the campaign as it is."""
        if edit.campaign is not self.campaign:
            settled = with_spots_settled(self.campaign, edit.campaign, self.atlas)
            edit = edit._replace(campaign=with_voyage_followed(settled))
        kept = without_stale_jump(self.campaign, edit)
        after = _State(kept.campaign, what_if)
        if after != (self.campaign, self.what_if):
            with self._editing():
                self.history.push(_Step(self, kept, after))
        if kept is not edit:
            self.announced.emit("The jump begins again. Undo brings its rolls back.")

    def mark_saved(self) -> None:
        self._saved = self.campaign
        self.saved_changed.emit()

    def mark_unsaved(self) -> None:
        """Its file no longer holds it."""
        self._saved = None
        self.saved_changed.emit()

    def open_campaign(self, campaign: Campaign, is_saved: bool = True) -> None:
        with self._editing():
            self.history.clear()
            self.select(None)
            self.campaign, self.what_if = campaign, None
            self._saved = campaign if is_saved else None
            self._load_rules()
            self.is_opening = True
            try:
                self.set_atlas(self.source_atlas)
                self.campaign_opened.emit()
            finally:
                self.is_opening = False
            self.campaign_changed.emit()

    def show_state(self, state: _State) -> None:
        """For the history alone. Places call ``do``."""
        before, (self.campaign, self.what_if) = self.campaign, state
        with self._editing():
            if self.campaign.rules != before.rules:
                self._load_rules()
            if self.campaign.universe is not before.universe:
                self.set_atlas(self.source_atlas)
            (self.what_if_changed if self.campaign is before else self.campaign_changed).emit()

    def read_rules_again(self) -> None:
        """After their house-rules file has been edited."""
        self._load_rules()
        self.campaign_changed.emit()

    @contextmanager
    def _editing(self) -> Iterator[None]:
        was_editing, self.is_editing = self.is_editing, True
        try:
            yield
        finally:
            self.is_editing = was_editing
        self.commands_changed.emit()

    def _load_rules(self) -> None:
        """House rules that are missing or wrong must not keep a campaign shut."""
        self.rules_problem = ""
        self.rules_warnings: list[str] = []
        try:
            self.rules = self.campaign.rules.load()
            self.rules_warnings = ruleset_warnings(str(self.campaign.rules.ruleset))
        except BadInputError as error:
            self.rules, self.rules_problem = RulesChoice().load(), str(error)

    def set_atlas(self, atlas: Atlas) -> None:
        self.source_atlas = atlas
        self.atlas = self._builder.chart(atlas, self.campaign.universe)
        self._settle_ship_in_empty_hex()
        with self._editing():
            self.atlas_changed.emit()

    def _settle_ship_in_empty_hex(self) -> None:
        """A file written by hand need not say that a ship with no world about it is not in port."""
        campaign, here = self.campaign, self.campaign.ship_hex
        if campaign is self._saved and here is not None and self.atlas.world_at(here) is None:
            self.campaign = self._saved = with_spots_settled(campaign, campaign, self.atlas)

    def go_to(self, place: PlaceName) -> None:
        if place is not self.place:
            self.place = place
            self.place_changed.emit()
            self.commands_changed.emit()

    def show_on_map(self, hex_: Hex) -> None:
        self.go_to(PlaceName.MAP)
        self.hex_wanted.emit(hex_)
        self.select(hex_)

    def select(self, hex_: Hex | None) -> None:
        self.selected = hex_
        self.selection_changed.emit()
        self.commands_changed.emit()

    def set_audience(self, is_watching: bool) -> None:
        self.has_audience = is_watching
        self.audience_changed.emit()
        self.commands_changed.emit()


class _Step(QUndoCommand):
    """Holds both states, so that Redo has nothing to work out and nothing to roll."""

    def __init__(self, session: Session, edit: Edit, after: _State) -> None:
        super().__init__(" ".join(edit.name.split()))
        self._session = session
        self._merges = edit.merges
        self._before = _State(session.campaign, session.what_if)
        self._after = after

    @property
    def is_in_jump(self) -> bool:
        before, after = self._before, self._after
        return (before.campaign.jump, before.what_if) != (after.campaign.jump, after.what_if)

    def id(self) -> int:
        return 1 if self._merges else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other._merges != self._merges:
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True

    def redo(self) -> None:
        self._session.show_state(self._after)

    def undo(self) -> None:
        self._session.show_state(self._before)
