from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.download.store import Store
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Campaign
from misjump.campaign.demo import demo_campaign
from misjump.rules.hexes import Hex
from misjump.ui.files.download.downloader import Downloader
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.kit.theme import Tone
from misjump.ui.session import Session
from tests.atlas.download.stand_in import EMBER, HASTY, StandIn, invented, reply, stall
from tests.ui.driver import LEFT, click, pick


@pytest.fixture
def site(monkeypatch):
    with StandIn() as server:
        monkeypatch.setenv("MISJUMP_TRAVELLER_MAP", server.address)
        yield server


@pytest.fixture
def start(qtbot):
    """As though the program had been started again."""
    windows = []

    def start_(campaign=None):
        session, window = Session(Atlas(), campaign), QWidget()
        qtbot.addWidget(window)
        windows.append(window)
        downloader = Downloader(session, window, MapView(Atlas(), window))
        downloader.timeouts = HASTY
        return downloader

    return start_


def press(qtbot, dialog, button):
    click(button)
    qtbot.waitUntil(lambda: not dialog.is_busy)


def connected(qtbot, downloader):
    downloader.open()
    press(qtbot, downloader.dialog, downloader.dialog.agree)
    return downloader.dialog


def test_from_the_terms_to_the_campaign(qtbot, site, start):
    downloader = start()
    downloader.download_around(Hex.at(EMBER.position, 1, 1))
    dialog = downloader.dialog
    qtbot.wait(50)
    assert (site.requests, dialog.start.isEnabled()) == ([], False)
    press(qtbot, dialog, dialog.agree)
    assert dialog.choice.summary.text() == "3 sectors to fetch around Ember Reach."
    press(qtbot, dialog, dialog.start)
    assert dialog.status.text() == "Fetched 3 sectors."
    click(dialog.choice.everything)
    assert dialog.choice.summary.text() == "1 sector to fetch; 3 already here."
    with qtbot.waitSignal(downloader.open_wanted) as wanted:
        click(dialog.use)
    assert wanted.args == [Store("M1105").folder]


def test_a_click_on_the_grid_moves_the_middle_and_one_button_leads_on(qtbot, site, start):
    dialog = connected(qtbot, start())
    grid = dialog.choice.grid
    dialog.choice.centre_on((41, -11))
    at = grid.cells()[EMBER.position].center().toPoint()
    dialog.choice.radius.setValue(0)
    dialog.choice.place.setText("nowhere")
    QTest.mouseClick(grid, LEFT, pos=at)
    assert dialog.choice.wanted == [EMBER.position]
    assert (dialog.start.isDefault(), dialog.use.isVisible()) == (True, False)
    press(qtbot, dialog, dialog.start)
    assert (dialog.use.isDefault(), dialog.start.isVisible()) == (True, False)


def test_cancel_acts_at_once_and_a_later_start_resumes(qtbot, site, start):
    dialog = connected(qtbot, start())
    click(dialog.choice.everything)
    site.faults["sec?sx=40&sy=-11"] = [stall]
    click(dialog.start)
    qtbot.waitUntil(site.stalled.is_set)
    click(dialog.stop)
    assert not dialog.is_busy
    assert dialog.status.text().startswith("Cancelled. What has arrived is kept")
    site.released.set()
    dialog = connected(qtbot, start())
    assert dialog.choice.rest.isChecked()
    press(qtbot, dialog, dialog.start)
    assert (dialog.status.text(), site.asked("sec?sx=40&sy=-12")) == ("Fetched 2 sectors.", 1)
    assert len(Store("M1105").held()) == 4


def test_a_campaign_that_uses_the_folder_keeps_its_milieu_and_reloads(qtbot, site, start):
    downloader = start(replace(Campaign(""), sectors=(SectorSource(Store("IW").folder),)))
    dialog = connected(qtbot, downloader)
    assert dialog.choice.milieu.value() == "IW"
    with qtbot.waitSignal(downloader.reload_wanted):
        press(qtbot, dialog, dialog.start)
    assert not dialog.use.isEnabled()
    pick(dialog.choice.milieu, "M1105")
    qtbot.waitUntil(lambda: dialog.status.text() == "The site lists 4 sectors for M1105.")


def test_failures_are_said_and_can_be_tried_again(qtbot, site, start, private_home):
    site.faults["milieux"] = [reply(status=503)] * 3
    dialog = connected(qtbot, start())
    assert "503" in dialog.problem.text()
    press(qtbot, dialog, dialog.agree)
    (private_home / "downloads").write_text("in the way")
    press(qtbot, dialog, dialog.start)
    assert "cannot be written" in dialog.problem.text()


def test_a_typed_address_is_checked_and_remembered(qtbot, site, start, monkeypatch):
    monkeypatch.setenv("MISJUMP_TRAVELLER_MAP", "not a site")
    dialog = connected(qtbot, start())
    assert "not a web address" in dialog.problem.text()
    dialog.address.setText(site.address)
    press(qtbot, dialog, dialog.agree)
    monkeypatch.setenv("MISJUMP_TRAVELLER_MAP", "")
    later = start()
    later.open()
    assert later.dialog.address.text() == site.address


def test_closing_the_dialog_stops_the_download(qtbot, site, start):
    downloader = start()
    dialog = connected(qtbot, downloader)
    site.faults["/api/sec"] = [stall]
    click(dialog.start)
    qtbot.waitUntil(site.stalled.is_set)
    assert dialog.close()
    assert downloader.dialog is None
    site.released.set()
    qtbot.wait(100)
    assert site.asked("/api/metadata") == 0


def test_it_starts_around_the_ship_and_says_what_more_would_cost(qtbot, site, start):
    site.milieux["M1105"] += [invented((x, 50), f"Rim {x}") for x in range(30)]
    campaign = replace(demo_campaign(), sectors=(SectorSource(Store("M1105").folder),))
    campaign = campaign.with_ship(replace(campaign.ship, position=Hex.at((7, 50), 1, 1)))
    choice = connected(qtbot, start(campaign)).choice
    assert choice.summary.text() == "3 sectors to fetch around Rim 7."
    assert (choice.cost.text(), choice.cost.tone) == ("That is 6 requests to the site.", Tone.QUIET)
    click(choice.everything)
    assert choice.cost.text().startswith("That is 68 requests to the site. It is run for free")
    assert choice.cost.tone is Tone.WARNING
