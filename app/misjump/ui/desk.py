"""What the referee has open. Panels read it, change it and listen to it, never to each other."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from misjump.atlas.atlas import Atlas
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.rules_choice import RulesChoice
from misjump.campaign.universe import Cartographer
from misjump.errors import BadInputError
from misjump.rules.hexes import Hex
from misjump.rules.jump.play import Jump


class Desk(QObject):
    campaign_changed = Signal()
    """After an edit, an undo, or ``campaign_opened``. What did not change is the same object."""
    campaign_opened = Signal()
    """Another campaign has taken the last one's place."""
    atlas_changed = Signal()
    selection_changed = Signal()
    jump_changed = Signal()
    course_plotted = Signal()
    """For real or not, the wizard now has a jump on the map."""
    commands_changed = Signal()
    """Some command's text, tick or availability may be out of date."""
    announced = Signal(str)
    """A passing sentence for the status bar."""

    def __init__(
        self, atlas: Atlas, campaign: Campaign | None = None, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.campaign = campaign or Campaign("")
        self.selected: Hex | None = None
        """The hex that the referee last clicked or found."""
        self.jump: Jump | None = None
        """The one being rolled for real, which the players may watch. Never a "what if"."""
        self.has_audience = False
        """The players' screen is open."""
        self.source_atlas = atlas
        """As the sector files have it."""
        self._cartographer = Cartographer()
        self.campaign_atlas = self._cartographer.chart(atlas, self.campaign.universe)
        self._borrowed: Atlas | None = None
        self._load_rules()

    @property
    def atlas(self) -> Atlas:
        """What the referee's map shows: the campaign's, unless another is borrowed."""
        return self._borrowed or self.campaign_atlas

    @property
    def shows_own_atlas(self) -> bool:
        """Otherwise the campaign's hexes would be drawn over some other setting's worlds."""
        return self.atlas is self.campaign_atlas

    def do(self, edit: Edit) -> None:
        """The only way that a campaign changes, so that everything can be undone."""
        if edit.campaign != self.campaign:
            self.history.push(_Step(self, edit))

    def open_campaign(self, campaign: Campaign) -> None:
        self.history.clear()
        self.select(None)
        self.campaign = campaign
        self._load_rules()
        self.set_atlas(self.source_atlas)
        self.campaign_opened.emit()
        self.show_campaign(campaign)

    def show_campaign(self, campaign: Campaign) -> None:
        """For the history alone. Panels call ``do``."""
        before, self.campaign = self.campaign, campaign
        if campaign.rules != before.rules:
            self._load_rules()
        if campaign.universe is not before.universe:
            self.set_atlas(self.source_atlas)
        self.campaign_changed.emit()
        self.commands_changed.emit()

    def read_rules_again(self) -> None:
        """After their house-rules file has been edited."""
        self._load_rules()
        self.campaign_changed.emit()

    def _load_rules(self) -> None:
        """House rules that are missing or wrong must not keep a campaign shut."""
        self.rules_problem = ""
        try:
            self.rules = self.campaign.rules.load()
        except BadInputError as error:
            self.rules, self.rules_problem = RulesChoice().load(), str(error)

    def set_atlas(self, atlas: Atlas) -> None:
        self.source_atlas = atlas
        self.campaign_atlas = self._cartographer.chart(atlas, self.campaign.universe)
        self.atlas_changed.emit()
        self.commands_changed.emit()

    def borrow_atlas(self, atlas: Atlas | None) -> None:
        """Show another setting for a while, such as for an example; None gives it back."""
        if atlas is not self._borrowed:
            self._borrowed = atlas
            self.set_atlas(self.source_atlas)

    def select(self, hex_: Hex | None) -> None:
        self.selected = hex_
        self.selection_changed.emit()
        self.commands_changed.emit()

    def set_jump(self, jump: Jump | None) -> None:
        if jump is not self.jump:
            self.jump = jump
            self.jump_changed.emit()

    def set_audience(self, is_watching: bool) -> None:
        self.has_audience = is_watching
        self.jump_changed.emit()
        self.commands_changed.emit()


class _Step(QUndoCommand):
    """Holds both campaigns, so that Redo has nothing to work out and nothing to roll."""

    def __init__(self, desk: Desk, edit: Edit) -> None:
        super().__init__(" ".join(edit.name.split()))
        self._desk = desk
        self._before = desk.campaign
        self._edit = edit

    def id(self) -> int:
        return 1 if self._edit.merges else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other._edit.merges != self._edit.merges:
            return False
        self._edit = other._edit
        self.setObsolete(self._edit.campaign == self._before)
        return True

    def redo(self) -> None:
        self._desk.show_campaign(self._edit.campaign)

    def undo(self) -> None:
        self._desk.show_campaign(self._before)
