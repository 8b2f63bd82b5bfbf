"""Opening sector data in the real window."""

from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from misjump.atlas.sources.layer import Layer
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Edit
from misjump.campaign.storage.file import create_file, open_file
from misjump.rules.hexes import Hex
from misjump.ui.files.sectors.placer import Outline
from misjump.ui.files.sectors.sources import SourceList
from misjump.ui.files.sectors.warnings import WarningList
from tests.atlas.sector_files import DATA, element, index, write
from tests.ui.driver import click, click_hex, point_of, settle

RELEASED = Path(__file__).parents[3] / "campaign/format/released/1"


def previewed(qtbot, window, path):
    window.sectors.open(path)
    return ready(qtbot, window)


def ready(qtbot, window):
    preview = window.sectors.preview
    qtbot.waitUntil(lambda: preview.found is not None)
    return preview


def wait(qtbot, window):
    qtbot.waitUntil(lambda: not window.sectors.is_loading)
    settle(qtbot, window)


def campaign_in(window, *sources, ship_at=None):
    campaign = replace(window.session.campaign, sectors=sources)
    return campaign.with_ship(replace(campaign.ship, position=ship_at))


@pytest.fixture
def strip(tmp_path):
    """Forty sectors in a row, each with one world."""
    sectors = (element(f"S{x}", x, "<DataFile>a.tab</DataFile>") for x in range(40))
    return write(tmp_path, {"i.xml": index(*sectors), "a.tab": DATA})


@pytest.fixture
def unhurried(monkeypatch):
    """Nothing but the first sectors loads until the event loop runs."""
    monkeypatch.setattr("misjump.ui.files.sectors.loader._SLICE_SECONDS", 0.0001)
    monkeypatch.setattr("misjump.ui.files.sectors.loader._LISTING_WAIT_SECONDS", 30)


def test_sectors_around_the_ship_come_first(qtbot, window, strip, unhurried):
    ship_at = Hex.at((30, 1), 4, 12)
    window.session.open_campaign(campaign_in(window, SectorSource(strip), ship_at=ship_at))
    assert window.session.atlas.world_at(ship_at).name == "Café"
    assert not window.session.atlas.sectors[0, 1].has_data
    assert window.map.view.middle_hex().sector == (30, 1)
    assert window.sectors.status.cancel.isVisibleTo(window)
    window.map.view.centre_on(Hex(0, 0))
    wait(qtbot, window)
    assert len(list(window.session.atlas.worlds())) == 40
    assert window.map.view.middle_hex() == Hex(0, 0)


def test_sectors_in_sight_are_shown_before_the_rest_has_loaded(
    qtbot, window, strip, unhurried, monkeypatch
):
    monkeypatch.setattr("misjump.ui.files.sectors.loader._SECONDS_BETWEEN_REPORTS", -1)
    monkeypatch.setattr("misjump.ui.files.sectors.opening._SECONDS_BETWEEN_ATLASES", -1)
    window.session.open_campaign(campaign_in(window, SectorSource(strip)))
    window.map.view.centre_on(Hex.at((20, 1), 16, 20))
    with qtbot.waitSignal(window.session.atlas_changed):
        pass
    sectors = window.session.atlas.sectors
    assert (sectors[20, 1].has_data, sectors[39, 1].has_data) == (True, False)


def test_cancel_keeps_what_has_loaded_and_reload_reads_the_rest(qtbot, window, strip, unhurried):
    window.session.open_campaign(campaign_in(window, SectorSource(strip)))
    window.sectors.status.cancel.click()
    assert not window.sectors.is_loading
    assert 0 < len(list(window.session.atlas.worlds())) < 40
    window.menus.actions["sectors.reload"].trigger()
    wait(qtbot, window)
    assert (len(list(window.session.atlas.worlds())), window.sectors.status.warnings) == (40, ())


def test_a_layer_that_is_handed_over_is_not_read_again(qtbot, window, strip):
    layer = Layer(SectorSource(strip))
    layer.read((0, 1))
    sector = layer.sectors[0, 1]
    window.sectors.reuse(layer)
    window.session.open_campaign(campaign_in(window, layer.source))
    wait(qtbot, window)
    assert window.session.atlas.sectors[0, 1] is sector


def test_warnings_wait_in_the_bar(qtbot, window, tmp_path):
    write(tmp_path, {"a.tab": DATA + "9999\tLost\tB565677-9\n"})
    window.session.open_campaign(campaign_in(window, SectorSource(tmp_path)))
    wait(qtbot, window)
    assert window.findChild(QMessageBox) is None
    assert window.sectors.status.count.accessibleName() == "1 sector warning"
    window.sectors.status.count.click()
    assert "line 3" in window.findChild(WarningList).toPlainText()


def test_missing_data_asks_where_it_went(qtbot, window, tmp_path):
    write(tmp_path, {"moved.tab": DATA})
    gone = SectorSource(tmp_path / "gone.tab", position=(9, 9))
    window.session.open_campaign(campaign_in(window, SectorSource(), gone))
    wait(qtbot, window)
    assert window.session.atlas.title == "Starter setting"
    box = window.findChild(QMessageBox)
    assert "gone.tab" in box.text()
    next(button for button in box.buttons() if "file" in button.text()).click()
    chooser = window.findChild(QFileDialog)
    chooser.fileSelected.emit(str(tmp_path / "moved.tab"))
    chooser.close()
    wait(qtbot, window)
    assert window.session.atlas.world_at(Hex.at((9, 9), 4, 12)).name == "Café"


def test_leaving_the_starter_setting_moves_the_ship_and_undoes_as_one(qtbot, window, strip):
    before = window.session.campaign
    preview = previewed(qtbot, window, strip)
    assert preview.counts.text().startswith("40 worlds in 40 sectors")
    assert (preview.replaces.isChecked(), preview.moves_ship.isChecked()) == (True, True)
    assert window.session.campaign is before
    click(preview.ok_button)
    wait(qtbot, window)
    assert window.session.atlas.world_at(window.session.campaign.ship.position).name == "Café"
    window.session.history.undo()
    wait(qtbot, window)
    assert window.session.campaign == before
    assert window.session.atlas.title == "Starter setting"


def test_a_subsector_is_placed_by_a_click_that_selects_nothing(qtbot, window, tmp_path):
    preview = previewed(qtbot, window, write(tmp_path, {"Ash.tab": DATA}) / "Ash.tab")
    assert "does not say where" in preview.assumed.text()
    assert not window.session.atlas.is_charted(preview.found.landmark)
    selected, target = window.session.selected, Hex.at((0, 0), 20, 35)
    click(preview.place)
    window.map.view.show_sector(target)
    settle(qtbot, window)
    QTest.mouseMove(window.map.view, point_of(window, target))
    (outline,) = (each for each in window.map.view.overlays() if isinstance(each, Outline))
    assert outline.corners[0] == Hex.at((0, 0), 17, 31)
    click_hex(window, target)
    assert window.session.selected == selected
    assert not ready(qtbot, window).moves_ship.isVisible()
    click(preview.ok_button)
    wait(qtbot, window)
    worlds = window.session.atlas.sectors[0, 0].worlds.values()
    assert [(w.hex.number, w.name) for w in worlds if w.hex.subsector == "O"] == [("2032", "Café")]
    assert len(worlds) > 100


def test_a_sector_is_placed_by_the_keyboard(qtbot, window, tmp_path):
    write(tmp_path, {"a.tab": "# 5,0\n" + DATA + "3240\tFar\tB565677-9\n"})
    preview = previewed(qtbot, window, tmp_path / "a.tab")
    for last, position in ((Qt.Key.Key_Escape, (5, 0)), (Qt.Key.Key_Return, (6, -1))):
        click(preview.place)
        for key in (Qt.Key.Key_Right, Qt.Key.Key_Up, last):
            QTest.keyClick(window.map.view, key)
        assert ready(qtbot, window).found.lone.position == position
    preview.across.setValue(7)
    click(ready(qtbot, window).ok_button)
    assert window.session.campaign.sectors[-1].position == (7, -1)


def test_a_milieu_is_chosen_on_opening_and_changed_later(qtbot, window, tmp_path):
    early = index(element("Early", 1, attributes='Milieu="M0"'))
    write(tmp_path, {"a/i.xml": early, "b/i.xml": index(element("Late", 1))})
    preview = previewed(qtbot, window, tmp_path)
    assert (preview.milieu.value(), preview.warnings.toPlainText()) == ("M1105", "")
    preview.replaces.setChecked(True)
    preview.milieu.setCurrentText("M0")
    click(ready(qtbot, window).ok_button)
    wait(qtbot, window)
    assert window.session.atlas.sectors[1, 1].name == "Early"
    window.menus.actions["sectors.sources"].trigger()
    sources = window.findChild(SourceList)
    sources.milieu.setCurrentText("M1105")
    wait(qtbot, window)
    assert window.session.atlas.sectors[1, 1].name == "Late"
    click(sources.remove)
    wait(qtbot, window)
    assert window.session.atlas.title == "Starter setting"


def test_a_file_that_cannot_be_read_says_why_and_changes_nothing(qtbot, window, tmp_path):
    window.sectors.open(write(tmp_path, {"notes.txt": "Bring dice"}) / "notes.txt")
    preview = window.sectors.preview
    qtbot.waitUntil(lambda: "notes.txt: holds no sector data" in preview.problem.text())
    assert not preview.ok_button.isEnabled()
    preview.reject()
    assert (window.sectors.preview, window.session.history.count()) == (None, 0)


def test_enter_opens_what_is_previewed(qtbot, window, strip):
    preview = previewed(qtbot, window, strip)
    QTest.keyClick(preview.focusWidget(), Qt.Key.Key_Return)
    assert strip in [source.path for source in window.session.campaign.sectors]


@pytest.mark.parametrize("is_taken", [True, False])
def test_sectors_of_another_era_offer_its_date_and_rules(qtbot, window, tmp_path, is_taken):
    sector = element("Rim", 1, "<DataFile>a.tab</DataFile>", attributes='Milieu="IW"')
    before = window.session.campaign
    preview = previewed(qtbot, window, write(tmp_path, {"i.xml": index(sector), "a.tab": DATA}))
    assert preview.takes_era.text() == "Use the year 2170 and the Interstellar Wars rules"
    preview.replaces.setChecked(True)
    preview.takes_era.setChecked(is_taken)
    click(preview.ok_button)
    wait(qtbot, window)
    window.menus.actions["sectors.sources"].trigger()
    sources = window.findChild(SourceList)
    assert window.session.campaign.date.year == (2170 if is_taken else 1105)
    assert sources.era.isVisible() != is_taken
    assert sources.milieu_note.text() == "Milieu IW, its only one"
    if not is_taken:
        click(sources.era)
    assert window.session.rules.name == "Interstellar Wars"
    window.session.history.setIndex(0)
    assert window.session.campaign == before


def test_sectors_of_the_campaigns_own_era_offer_nothing(qtbot, window, strip):
    assert not previewed(qtbot, window, strip).takes_era.isVisible()


def test_reloading_keeps_the_old_map_until_the_files_are_read(qtbot, window, strip):
    window.session.do(Edit("Use", replace(window.session.campaign, sectors=(SectorSource(strip),))))
    wait(qtbot, window)
    old = window.session.atlas
    window.menus.run("sectors.reload")
    assert window.session.atlas is old
    wait(qtbot, window)
    new = window.session.atlas
    assert new is not old
    assert [len(each.worlds) for each in new.sectors.values()] == [
        len(each.worlds) for each in old.sectors.values()
    ]


def test_a_few_worlds_are_added_and_replacing_says_what_would_go(qtbot, window, tmp_path):
    preview = previewed(qtbot, window, write(tmp_path, {"Ash.tab": DATA}) / "Ash.tab")
    assert (preview.ok_button.text(), preview.covered.text()) == ("Add to the map", "")
    preview.replaces.setChecked(True)
    assert "3,892 worlds in 9 sectors" in preview.covered.text()


def test_a_milieu_is_added_to_a_map_that_is_the_referees_own(qtbot, window, strip, tmp_path):
    window.session.open_campaign(campaign_in(window, SectorSource(), SectorSource(strip / "a.tab")))
    wait(qtbot, window)
    assert previewed(qtbot, window, strip).adds.isChecked()


def test_several_files_are_counted_added_and_announced_each_by_itself(qtbot, window, strip):
    news, titles = [], []
    window.session.announced.connect(news.append)
    ash, elm = (write(strip / name, {"Ash.tab": DATA}) / "Ash.tab" for name in "ab")
    window.sectors.open_each([strip, ash, elm])
    for _ in range(3):
        qtbot.waitUntil(lambda: window.sectors.preview is not None)
        titles.append(ready(qtbot, window).windowTitle())
        assert window.sectors.preview.adds.isChecked()
        click(window.sectors.preview.ok_button)
    wait(qtbot, window)
    assert titles == [f"Open sectors: {number} of 3" for number in (1, 2, 3)]
    assert news[1:] == ["Added Ash: 1 world in 1 sector", "Added Ash 2: 1 world in 1 sector"]
    window.session.history.undo()
    wait(qtbot, window)
    assert len(news) == 3
    window.sectors.open_each([elm])
    assert ready(qtbot, window).windowTitle() == "Open sectors"


def test_the_preview_lists_the_worlds_and_takes_a_name_that_is_saved(qtbot, window, tmp_path):
    rows = "0204 Vandle B564500-B N Ag Ni A 102 Im\n"
    preview = previewed(qtbot, window, write(tmp_path, {"a.sec": rows}) / "a.sec")
    model = preview.worlds.model()
    cells = [model.index(0, column).data() for column in range(model.columnCount())]
    assert cells == ["0204", "Vandle", "B564500-B", "N", "Amber", "2"]
    preview.name.selectAll()
    QTest.keyClicks(preview.name, "Far Shore")
    at = ready(qtbot, window).found.lone.position
    click(preview.ok_button)
    create_file(window.session.campaign, tmp_path / "game.yaml")
    window.session.open_campaign(open_file(tmp_path / "game.yaml")[0])
    wait(qtbot, window)
    sector = window.session.atlas.sectors[at]
    assert (sector.name, sector.subsector_names) == ("Far Shore", {"A": "Far Shore"})


def test_a_milieu_is_added_once_a_jump_has_been_made_in_the_starter(qtbot, window, strip):
    log = open_file(RELEASED / "in-jump.yaml")[0].transit.entry
    window.session.do(Edit("Jump", replace(window.session.campaign, log=(log,))))
    assert previewed(qtbot, window, strip).adds.isChecked()
