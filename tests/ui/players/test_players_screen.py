from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QGuiApplication

from misjump.campaign.campaign import Edit
from misjump.campaign.edits import jumps
from misjump.campaign.knowledge import crew_knowledge
from misjump.campaign.log import LogEntry, Note
from misjump.campaign.plans import Plans, Progress, VoyageDraft
from misjump.handouts.log_export import log_csv, log_markdown
from misjump.handouts.maps.for_players import players_jump
from misjump.handouts.maps.page import save_handout
from misjump.rules.dice import Throw
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.play import apply
from misjump.starmap.overlays.jump import JumpOverlay
from misjump.starmap.overlays.voyage import VoyageOverlay
from misjump.starmap.style import load_style
from misjump.ui.kit.theme import theme
from misjump.ui.map.panel import MapPanel
from misjump.ui.players.screen import PlayersScreen
from misjump.ui.session import Session
from tests.campaign.voyages import (
    ABROAD,
    ATLAS,
    CAMPAIGN,
    CREWED,
    DICE,
    GOAL,
    HOME,
    LAIR,
    during,
    made,
    played,
    stages,
)
from tests.handouts.printed import svg_words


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
        self.do(Edit("Test", campaign))

    def do(self, edit):
        self.session.do(edit)
        self.screen.catch_up()

    def pixels(self):
        """Once the view has stopped gliding and its picture has stopped changing."""
        window = self.screen.window
        self.qtbot.waitUntil(lambda: window.map.viewport == window.map.destination)
        self.qtbot.waitUntil(lambda: not (window.map.jumps.is_playing or window.panel.is_counting))
        frames = []
        while len(frames) < 3 or not frames[-1] == frames[-2] == frames[-3]:
            frames.append(window.grab().toImage())
        return frames[-1]

    def words(self):
        return self.screen.window.panel.column().words

    def copied_picture(self):
        self.run("copy_picture")
        while self.screen.copying.is_running:
            self.screen.copying.run_slice()
        return QGuiApplication.clipboard().image()


@pytest.fixture
def table(qtbot):
    yield Table(qtbot)
    QGuiApplication.clipboard().clear()


def test_in_jump_every_outcome_has_the_same_pixels_until_the_position_is_revealed(qtbot):
    theme().has_motion = False
    films, endings = [], []
    for outcome in DICE:
        table = Table(qtbot)
        table.open()
        films.append([])
        for moment in stages(outcome):
            table.become(moment)
            table.referee.view.centre_on(moment.transit.result.actual)
            films[-1].append(table.pixels())
        table.do(jumps.reveal_position(table.session.campaign))
        endings.append(table.pixels())
        # Left open, it could be collected while it is being painted.
        table.screen.window.close()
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
    table.become(during(played(Outcome.ARRIVED, lambda ask: not ask.check), CREWED))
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


def test_in_port_it_shows_the_world_and_public_notes_as_typed(table):
    table.become(replace(CAMPAIGN, notes={GOAL: Note("<b>Due</b>", False), HOME: Note("Plugh")}))
    table.open()
    assert {"At Ember", "Reach 1326 · B565677-9", "Starport", "<b>Due</b>"} <= set(table.words())
    assert "Plugh" not in table.words()


def test_a_hidden_world_is_not_described_even_in_its_port(table):
    at_the_lair = CAMPAIGN.with_ship(replace(CAMPAIGN.ship, position=LAIR))
    table.become(replace(at_the_lair, hidden=frozenset([LAIR])))
    table.open()
    assert table.words()[-1] == "At Reach 1525"


def test_it_shows_who_is_to_roll_and_the_rolls_so_far(table):
    jump = apply(played(Outcome.ARRIVED, lambda ask: not ask.check), Throw(7))
    table.become(during(played(Outcome.ARRIVED, lambda ask: not ask.check), CREWED))
    window = table.open()
    assert table.words()[-3:] == ["Milford", "Astrogation · on 2D6", "Needs 4+"]
    assert "Milford needs 4+" in window.panel.accessibleDescription()
    table.become(during(jump, CREWED))
    assert table.words()[-3:] == ["7 ✓", "Milford", "Astrogation · needed 4+"]


@pytest.mark.parametrize("size", [(480, 300), (1366, 768), (1920, 1080)])
def test_the_words_fit_and_grow_with_the_window(qtbot, table, size):
    long = "Llanfairpw" * 20
    table.become(replace(made(Outcome.MISDIRECTED, long), notes={GOAL: Note(long * 9, False)}))
    window = table.open()
    window.resize(*size)
    qtbot.waitUntil(lambda: window.panel.height() == size[1])
    column = window.panel.column()
    assert column.bottom < size[1]
    assert column.unit > size[0] / 75
    assert max(map(len, column.words)) < 80


def test_the_days_count_by(qtbot, table):
    moments = stages(Outcome.ARRIVED)
    table.become(moments[0])
    table.open()
    table.become(moments[4])
    assert "Day 1" in table.words()
    qtbot.waitUntil(lambda: "Day 5" in table.words())
    theme().has_motion = False
    table.become(moments[6])
    assert "Day 7" in table.words()


def test_a_misjump_is_revealed_by_its_animation_and_the_words_wait(table):
    table.become(
        jumps.move_emergence(
            jumps.enter_jump(CAMPAIGN, ATLAS, played(Outcome.ARRIVED)).campaign, LAIR
        ).campaign
    )
    window = table.open()
    table.do(jumps.reveal_position(table.session.campaign))
    assert window.map.jumps.is_playing
    assert "Out of jump" in table.words()
    window.map.jumps.skip()
    assert {"Misjump", "Out at Xyzzy"} <= set(table.words())
    assert "Out of jump" not in table.words()
    table.session.replay_wanted.emit(ABROAD)
    assert not window.map.jumps.is_playing
    table.session.replay_wanted.emit(LAIR)
    assert window.map.jumps.is_playing


def test_no_copy_of_theirs_gives_the_angle_or_the_nearest_fuel(table, tmp_path):
    moved = jumps.move_emergence(stages(Outcome.ARRIVED)[0], HOME.plus(Hex(-9, 14))).campaign
    campaign = jumps.reveal_position(moved).campaign
    table.become(campaign)
    window = table.open()
    table.run("copy_text")
    save_handout(tmp_path / "a.svg", players_jump(crew_knowledge(campaign, ATLAS)), load_style())
    (jump,) = (each for each in window.map.overlays() if isinstance(each, JumpOverlay))
    copies = [
        QGuiApplication.clipboard().text(),
        " ".join(table.words()),
        " ".join(svg_words(tmp_path / "a.svg")),
        " ".join(each.text for each in jump.captions(window.map.destination, load_style())),
        *(export(campaign, ATLAS, with_secrets=False) for export in (log_csv, log_markdown)),
    ]
    for copy in copies:
        assert "14 parsecs" in copy
        assert "°" not in copy
    assert jump.fuel is None
    assert "°" in log_markdown(campaign, ATLAS, with_secrets=True)


def test_an_undo_back_to_a_misjump_does_not_reveal_it_again(qtbot, table):
    window, astray = table.open(), made(Outcome.MISDIRECTED)
    table.become(astray)
    assert window.map.jumps.is_playing
    table.become(replace(astray, log=(*astray.log, LogEntry(astray.date.after(9), "Later"))))
    table.session.history.undo()
    table.screen.catch_up()
    assert (window.map.jumps.is_playing, "Misjump" in table.words()) == (False, True)


def voyaging(*ahead, **changes):
    draft = VoyageDraft(end=ahead[-1], under_way=Progress((HOME,), ahead))
    return replace(CAMPAIGN, plans=Plans(planning=draft), **changes)


def routes(window):
    return [each.stops for each in window.map.overlays() if isinstance(each, VoyageOverlay)]


def test_a_voyage_is_shown_once_it_has_set_out(table):
    window = table.open()
    table.become(replace(CAMPAIGN, plans=Plans(planning=VoyageDraft(end=GOAL))))
    assert (routes(window), "Voyage to Tallow" in table.words()) == ([], False)
    table.become(voyaging(LAIR, GOAL))
    assert routes(window) == [(HOME, LAIR, GOAL)]
    assert {"Voyage to Tallow", "0 of 2 legs"} <= set(table.words())


def test_a_voyage_gives_away_no_hidden_world(table):
    window, hidden = table.open(), frozenset([LAIR])
    table.become(voyaging(LAIR, GOAL, hidden=hidden))
    assert (routes(window), "0 legs done" in table.words()) == ([], True)
    assert crew_knowledge(voyaging(GOAL, LAIR, hidden=hidden), ATLAS).voyage is None


def test_on_one_monitor_it_opens_clear_of_the_referees_bar_and_panel(window):
    window.resize(1366, 740)
    covered = window.players.open().geometry()
    for part in (window.bar, window.map.wizard):
        assert not covered.intersects(QRect(part.mapToGlobal(QPoint()), part.size()))
