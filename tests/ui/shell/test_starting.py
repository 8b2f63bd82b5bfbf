"""The welcome, the demo's label, and the page for a new campaign, in the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from misjump.atlas.download.store import Store
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Campaign
from misjump.campaign.storage.file import create_file, open_file
from misjump.rulebook.rulesets import RULESET_IDS
from misjump.rules.posts import Station
from misjump.rules.ship import Role
from misjump.ui.files.sectors.warnings import WarningsDialog
from misjump.ui.shell.opening import open_window
from tests.atlas.download.stand_in import HASTY, StandIn
from tests.atlas.sector_files import DATA, element, index, write
from tests.ui.driver import HOME, NEXT_DOOR, click, enter, pick, press, run, shown


@pytest.fixture
def start(qtbot):
    return lambda campaign=None, sectors=None: shown(qtbot, open_window(campaign, sectors))


@pytest.fixture
def first(start):
    return start()


@pytest.fixture
def page(qtbot, first):
    click(first.screens.welcome.new)
    qtbot.waitUntil(lambda: bool(first.screens.new_campaign.setting.layers))
    return first.screens.new_campaign


@pytest.fixture
def wars(tmp_path):
    sector = element("Rim", 1, "<DataFile>a.tab</DataFile>", attributes='Milieu="IW"')
    return write(tmp_path / "wars", {"i.xml": index(sector), "a.tab": DATA})


def answer(window, label):
    (box,) = (each for each in window.findChildren(QMessageBox) if each.isVisible())
    next(each for each in box.buttons() if label in each.text()).click()


def test_the_welcome_comes_only_when_there_is_nothing_to_open(start, tmp_path):
    assert start().screens.welcome.isVisible()
    create_file(Campaign("Saved"), tmp_path / "game.yaml")
    assert start(tmp_path / "game.yaml").screens.shows_places
    again = start()
    assert (again.screens.shows_places, again.session.campaign.name) == (True, "Saved")
    run(again, "campaign.demo")
    run(again, "campaign.welcome")
    click(again.screens.welcome.recent[0])
    assert (again.screens.shows_places, again.session.campaign.name) == (True, "Saved")


def test_enter_on_the_welcome_shows_a_misjump_in_the_demo(qtbot, first):
    enter("")
    qtbot.waitUntil(lambda: first.map.play.result is not None)
    assert first.map.play.result.is_off_course
    assert first.map.view.isVisible()
    assert (first.session.is_demo, first.session.is_modified) == (True, False)


def test_no_key_reaches_the_campaign_behind_the_welcome(first):
    ship = first.menus.actions["place.ship"]
    assert not ship.isEnabled()
    press(first, "Escape")
    assert (first.screens.shows_places, ship.isEnabled()) == (True, True)
    assert first.map.page.isAncestorOf(QApplication.focusWidget())


def test_the_demo_says_so_until_it_is_saved(first, tmp_path):
    click(first.screens.welcome.way_out)
    assert ("(demo)" in first.windowTitle(), first.bar.demo.isVisible()) == (True, True)
    click(first.bar.demo)
    assert first.screens.new_campaign.isVisible()
    press(first, "Escape")
    first.campaigns.saver.save_to(tmp_path / "mine.yaml")
    assert ("(demo)" in first.windowTitle(), first.bar.demo.isVisible()) == (False, False)


def test_enter_alone_gives_a_playable_campaign(first, page, tmp_path):
    enter("")
    campaign = first.session.campaign
    assert (first.screens.shows_places, first.bar.demo.isVisible()) == (True, False)
    assert (campaign.ship_hex, campaign.ship.fuel) == (HOME, campaign.ship.tank)
    assert (campaign.date.with_time, campaign.ship.maintained) == ("001-1105 08:00", campaign.date)
    assert len(set(campaign.stations.values())) == 3
    assert set(campaign.battle_roles) == {one.name for one in campaign.crew}
    assert first.session.is_modified
    first.campaigns.saver.save_to(tmp_path / "new.yaml")
    assert open_file(tmp_path / "new.yaml")[0] == campaign


@pytest.mark.parametrize("ruleset", RULESET_IDS)
def test_the_stock_crew_fills_the_stations_of_any_rules(first, page, ruleset):
    page.rules.show_ruleset(ruleset)
    click(page.start)
    assert set(first.session.campaign.stations) == set(first.session.rules.procedure.stations)


def test_every_answer_reaches_the_campaign(qtbot, first, page):
    QTest.keyClicks(page.name, "Deep  Night")
    page.view.hex_clicked.emit(NEXT_DOOR)
    page.date.setText("200-1107")
    pick(page.design, "Scout · 100 tons · jump 2 · unarmed")
    page.ship_name.setText("Moth")
    page.crew.setPlainText("Ann 777777 Engineer (J-drive)-3\nBo 777777 Pilot-2, Astrogation-1")
    qtbot.waitUntil(lambda: "Ann, Engineer" in page.preview.accessibleDescription())
    click(page.start)
    campaign = first.session.campaign
    assert (campaign.name, str(campaign.date)) == ("Deep Night", "200-1107")
    assert (campaign.aboard, campaign.ship.design, campaign.ship_hex) == (
        "Moth",
        "Scout",
        NEXT_DOOR,
    )
    assert (campaign.stations[Station.ENGINEER], campaign.stations[Station.PILOT]) == ("Ann", "Bo")
    assert campaign.battle_roles["Bo"][0].role is Role.PILOT


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [
        ("date", "soon", "Expected a date"),
        ("world", "Qqqqqqq", "Qqqqqqq"),
        ("world", " ", "Name a"),
    ],
)
def test_a_wrong_answer_is_explained_in_place(first, page, field, typed, reason):
    wrong = getattr(page, field)
    wrong.setFocus()
    wrong.selectAll()
    QTest.keyClicks(wrong, typed)
    click(page.start)
    assert reason in page.problems[wrong].text()
    assert (wrong.hasFocus(), first.screens.shows_places) == (True, False)


def test_a_bad_line_holds_the_start_only_if_nobody_else_is_read(first, page):
    page.crew.setPlainText("Ann 77777 Pilot-1")
    click(page.start)
    assert not first.screens.shows_places
    page.crew.setPlainText("Ann 777777\nAnn 888888")
    assert "Ann is already on line 1" in page.problems[page.crew].text()
    click(page.start)
    assert [one.name for one in first.session.campaign.crew] == ["Ann"]


def test_own_files_must_be_chosen_and_readable(first, page, tmp_path):
    starter, _, own = page.setting.cards.values()
    click(own)
    click(page.start)
    assert "Choose some sectors" in page.setting.problem.text()
    page.setting.use_files(write(tmp_path, {"notes.txt": "Bring dice"}) / "notes.txt")
    click(page.start)
    assert "holds no sector data" in page.setting.problem.text()
    assert not first.screens.shows_places
    click(starter)
    click(page.start)
    assert first.session.campaign.ship_hex == HOME


def test_an_era_suggests_its_date_and_rules_but_keeps_the_referees_own(qtbot, first, page, wars):
    page.setting.use_files(wars)
    qtbot.waitUntil(page.era_note.isVisible)
    assert (page.date.text(), page.rules.value()) == ("001-2170", "interstellar-wars")
    assert "suggest the year 2170" in page.era_note.text()
    pick(page.rules, "Classic Traveller")
    click(next(iter(page.setting.cards.values())))
    assert (page.date.text(), page.era_note.isVisible()) == ("001-1105", False)
    page.setting.use_files(wars)
    click(page.start)
    session = first.session
    assert (session.campaign.date.year, session.campaign.rules.ruleset) == (2170, "classic")
    assert session.atlas.world_at(session.campaign.ship_hex).name == "Café"


def test_a_download_becomes_the_setting(qtbot, first, page, monkeypatch):
    with StandIn() as site:
        monkeypatch.setenv("MISJUMP_TRAVELLER_MAP", site.address)
        downloader = page.setting.downloader
        downloader.timeouts = HASTY
        downloader.open()
        dialog = downloader.dialog
        for button in (dialog.agree, dialog.start):
            click(button)
            qtbot.waitUntil(lambda: not dialog.is_busy)
        click(dialog.use)
    click(page.start)
    assert first.session.campaign.sectors == (SectorSource(Store("M1105").folder),)
    assert first.session.atlas.world_at(first.session.campaign.ship_hex)


def test_unsaved_work_is_asked_about_only_when_the_next_campaign_starts(first, page):
    enter("First")
    press(first, "Ctrl+N")
    enter("Second")
    answer(first, "Cancel")
    assert (first.session.campaign.name, first.screens.shows_places) == ("First", False)
    click(first.screens.new_campaign.start)
    answer(first, "Discard")
    assert first.session.campaign.name == "Second"


def test_the_open_campaigns_sectors_are_the_first_choice(start, wars):
    window = start(None, SectorSource(wars))
    assert (window.session.campaign.date.year, window.session.rules.name) == (
        2170,
        "Interstellar Wars",
    )
    assert "2170" in window.toast.label.text()
    run(window, "campaign.new")
    QTest.keyClick(window.screens.new_campaign.name, Qt.Key.Key_Return)
    assert (window.session.is_demo, window.session.campaign.sectors) == (
        False,
        (SectorSource(wars),),
    )


@pytest.mark.parametrize(("label", "year"), [("Change", 2170), ("Leave", 1105)])
def test_sectors_given_with_a_campaign_offer_their_era(start, wars, tmp_path, label, year):
    create_file(Campaign("Saved"), tmp_path / "game.yaml")
    window = start(tmp_path / "game.yaml", SectorSource(wars))
    assert window.session.campaign.date.year == 1105
    answer(window, label)
    assert window.session.campaign.date.year == year


def test_a_table_of_eight_is_previewed_without_scrolling(qtbot, page):
    page.crew.setPlainText("\n".join(f"{name}ob 777777" for name in "BCDHJLMR"))
    qtbot.waitUntil(lambda: len(page.preview.campaign.crew) == 8)
    qtbot.waitUntil(lambda: page.preview.visibleRegion().boundingRect() == page.preview.rect())


def test_cancelling_a_new_campaign_goes_back_to_the_roll_that_was_waiting(window):
    window.map.wizard.course.jump_to(NEXT_DOOR)
    field = window.map.wizard.card.field
    assert window.focusWidget() is field
    run(window, "campaign.new")
    window.screens.new_campaign.cancelled.emit()
    assert window.focusWidget() is field


def test_a_settings_warnings_can_be_read_before_starting(qtbot, first, page, tmp_path):
    assert not page.setting.warnings.isVisible()
    page.setting.use_files(write(tmp_path, {"a.tab": DATA + "9999\tLost\tB565677-9\n"}) / "a.tab")
    qtbot.waitUntil(page.setting.warnings.isVisible)
    click(page.setting.warnings)
    assert first.findChild(WarningsDialog).windowTitle() == "1 sector warning"
