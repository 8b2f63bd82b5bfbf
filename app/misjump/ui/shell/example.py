"""The article's example, in a window and a session of its own."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.loading import Loading
from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.campaign.rules_choice import RulesChoice
from misjump.rules.hexes import SectorXY
from misjump.rules.jump import example
from misjump.ui.kit.background import SlicedWork
from misjump.ui.kit.commands import Command
from misjump.ui.kit.tab_order import step_in_layout_order
from misjump.ui.kit.toast import Toast
from misjump.ui.map.jump.course import Course
from misjump.ui.map.jump.play import JumpPlay
from misjump.ui.map.jump.prompt_card import PromptCard
from misjump.ui.map.jump.wizard import JumpWizard
from misjump.ui.map.place import MapPlace
from misjump.ui.session import Session
from misjump.ui.shell.menus import Menus
from misjump.ui.shell.undo import Undo

_STARTER_SECTOR = (0, 0)
_FIRST_FRAMES = 3


class ExampleWindow(QMainWindow):
    """In the Solomani Rim if ``atlas`` has it, and otherwise in the starter setting."""

    def __init__(self, atlas: Atlas, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"{example.NAME}: the article's example, which changes nothing")
        self.resize(parent.size() * 0.92)
        self.is_ready = False
        SlicedWork(self).start(self._replay(atlas), self._finish, slice_seconds=0)

    def _finish(self) -> None:
        self.is_ready = True

    def _replay(self, atlas: Atlas) -> Iterator[object]:
        """In steps, so that the main window does not stall."""
        rim = _solomani_rim(atlas)
        if rim is None:
            loading = Loading([Layer(SectorSource())])
            yield None
            yield from loading.reading()
            atlas = loading.atlas()
        plan = example.example_plan(rim or _STARTER_SECTOR)
        demo = demo_campaign()
        campaign = Campaign(
            example.NAME,
            demo.date,
            rules=RulesChoice(example.RULESET),
            crew=demo.crew,
            stations=demo.stations,
            ships=tuple(
                replace(ship, position=plan.origin, maintained=None) for ship in demo.ships
            ),
            aboard=demo.aboard,
        )
        self.session = session = Session(atlas, campaign, self)
        yield None
        rng = Random()
        play = JumpPlay(session, rng, self)
        yield (course := Course(session, play))
        yield (card := PromptCard(session, play))
        wizard = JumpWizard(session, play, course, card)
        yield None
        self.map = MapPlace(session, self, rng, wizard)
        yield None
        self.setCentralWidget(self.map.page)
        yield None
        self.map.page.show()
        yield None
        close = Command("close", "File", "&Close the example", self.close, ("Ctrl+W",))
        commands = close, *Undo(session, self).commands(), *self.map.commands()
        self.menus = Menus(self, session, commands)
        session.announced.connect(Toast(self).say)
        self.map.wizard.ended.connect(self.close)
        yield None
        play.set_what_if(True)
        play.plot(None, plan.destination)
        yield None
        yield from wizard.getting_ready()
        self.ensurePolished()
        yield None
        self.show()
        # The first frames have these turns to themselves.
        yield from range(_FIRST_FRAMES)
        for answer in example.ANSWERS:
            yield None
            play.answer(answer)
        yield None
        play.rename(example.NAME)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return step_in_layout_order(self, forwards)


def _solomani_rim(atlas: Atlas) -> SectorXY | None:
    for sector in atlas.sectors.values():
        is_rim = sector.name.casefold() == "solomani rim"
        if is_rim and example.example_plan(sector.position).destination in sector.worlds:
            return sector.position
    return None
