from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from misjump.campaign.campaign import Edit
from misjump.campaign.edits import jumps
from misjump.campaign.log import Note
from misjump.rules.jump.outcomes import Outcome
from misjump.ui.map.panel import MapPanel
from misjump.ui.players.screen import PlayersScreen
from misjump.ui.session import Session
from tests.campaign.voyages import (
    ABROAD,
    ATLAS,
    CAMPAIGN,
    DICE,
    GOAL,
    HOME,
    LAIR,
    during,
    played,
    stages,
)


class Table:
    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.session = Session(ATLAS, CAMPAIGN)
        self.referee = MapPanel(self.session)
        qtbot.addWidget(self.referee)
        self.screen = PlayersScreen(self.session, self.referee, self.referee.view)

    def open(self):
        self.qtbot.addWidget(window := self.screen.open())
        window.resize(720, 420)
        return window

    def run(self, name):
        next(each for each in self.screen.commands() if each.id == f"players.{name}").run()

    def become(self, campaign):
        self.session.do(Edit("Test", campaign))

    def pixels(self):
        """Once the view has stopped gliding and its picture has stopped changing."""
        window = self.screen.window
        self.qtbot.waitUntil(lambda: window.map.viewport == window.map.destination)
        frames = []
        while len(frames) < 3 or not frames[-1] == frames[-2] == frames[-3]:
            frames.append(window.grab().toImage())
        return frames[-1]

    def copied_picture(self):
        self.run("copy_picture")
        return QGuiApplication.clipboard().image()


@pytest.fixture
def table(qtbot):
    yield Table(qtbot)
    QGuiApplication.clipboard().clear()


def test_in_jump_every_outcome_has_the_same_pixels_until_the_position_is_revealed(qtbot):
    films, endings = [], []
    for outcome in DICE:
        table = Table(qtbot)
        table.open()
        films.append([])
        for moment in stages(outcome):
            table.become(moment)
            table.referee.view.centre_on(moment.transit.result.actual)
            films[-1].append(table.pixels())
        table.session.do(jumps.reveal_position(table.session.campaign))
        endings.append(table.pixels())
    good = films[0]
    assert films[1:] == [good] * 3
    assert good[0] != good[1] != good[-1]
    assert endings[0] not in endings[1:]


def test_the_copied_picture_shows_no_secret_with_the_window_closed(table):
    plain = table.copied_picture()
    table.become(replace(CAMPAIGN, notes={GOAL: Note("Plugh")}))
    assert table.copied_picture() == plain
    table.become(replace(CAMPAIGN, hidden=frozenset([LAIR])))
    assert table.copied_picture() != plain
    assert table.screen.window is None


def test_the_prompt_is_copied_unless_rolls_are_secret(table):
    table.become(during(played(Outcome.ARRIVED, lambda ask: not ask.check)))
    table.run("copy_text")
    assert QGuiApplication.clipboard().text().startswith("Milford needs 4+ on the dice\n")
    table.run("secret_rolls")
    table.run("copy_text")
    assert QGuiApplication.clipboard().text() == "All hands stand by\nEmber to Tallow"


def test_its_view_moves_only_when_it_is_sent(table):
    window = table.open()
    table.referee.view.centre_on(ABROAD)
    table.session.select(ABROAD)
    assert window.map.middle_hex() == HOME
    table.run("send_view")
    table.become(replace(CAMPAIGN, date=CAMPAIGN.date.after(5000)))
    assert window.map.middle_hex().parsecs_to(ABROAD) <= 1
    table.run("follow_ship")
    assert window.map.middle_hex() == HOME


def test_the_session_knows_when_it_is_watched(qtbot, table):
    table.referee.show()
    window = table.open()
    assert table.session.has_audience
    qtbot.keyClick(window.map, Qt.Key.Key_F9)
    assert not table.session.has_audience
    table.run("open")
    assert window.isVisible()
    table.referee.close()
    assert not window.isVisible()


def test_words_are_plain_and_grow_with_the_window(qtbot, table):
    table.become(replace(CAMPAIGN, notes={GOAL: Note("<b>Due</b>", False)}))
    window = table.open()
    notes, headline = window.sidebar.notes, window.sidebar.headline
    assert (notes.text(), notes.textFormat()) == ("Tallow: <b>Due</b>", Qt.TextFormat.PlainText)
    window.resize(1920, 1080)
    qtbot.waitUntil(lambda: headline.font().pixelSize() > 50)
