from dataclasses import replace
from random import Random

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from misjump.atlas.atlas import Atlas
from misjump.atlas.formats.cells import Field
from misjump.atlas.loading import load_atlas
from misjump.atlas.sources.source import SectorSource
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.edits.sectors import open_sectors
from misjump.campaign.log import LogEntry
from misjump.rules.hexes import Hex
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.result import Result
from misjump.ui.map.panel import MapPanel
from misjump.ui.map.universe.editor import UniverseEditor
from misjump.ui.map.universe.world_dialog import WorldDialog
from misjump.ui.session import Session
from tests.atlas.test_export import EVERYTHING, HERE, WORLDS, at
from tests.ui.driver import click

PORT = WORLDS[0]
LOST = Hex.at((3, 3), 5, 5)


@pytest.fixture
def session():
    return Session(Atlas([EVERYTHING]), Campaign("Mine"))


@pytest.fixture
def host(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


@pytest.fixture
def editor(session, host):
    made = UniverseEditor(session, host, MapPanel(session, host), Random(1))
    host.show()
    return made


def choose(editor, hex_, text):
    dict(editor.hex_commands(hex_))[text]()


def test_a_typed_world_is_spelt_out_added_and_undone(session, host, editor):
    choose(editor, at(9, 9), "Add a world…")
    dialog = host.findChild(WorldDialog)
    QTest.keyClicks(dialog.fields[Field.UWP], "b56")
    assert "Standard, breathable" in dialog.words.toPlainText()
    assert not dialog.ok_button.isEnabled()
    QTest.keyClicks(dialog.fields[Field.UWP], "5677-9")
    dialog.fields[Field.ZONE].setText("pink")
    assert (dialog.problem.text(), dialog.ok_button.isEnabled()) == (
        "'pink' is not a travel zone",
        False,
    )
    dialog.fields[Field.ZONE].setText("amber")
    dialog.fields[Field.REMARKS].setText("Va Cp Ht")
    click(dialog.codes)
    click(dialog.ok_button)
    world = session.atlas.world_at(at(9, 9))
    assert (world.uwp, world.zone_code) == ("B565677-9", "A")
    assert world.remarks == ("Ag", "Ni", "Ri", "Cp", "Ht")
    session.history.undo()
    assert session.atlas.sectors[HERE] is EVERYTHING


def test_ok_without_typing_changes_nothing(session, host, editor):
    choose(editor, PORT.hex, "Change the world…")
    click(host.findChild(WorldDialog).ok_button)
    assert session.history.count() == 0


def test_a_roll_keeps_the_name_and_can_be_restored(session, host, editor):
    choose(editor, PORT.hex, "Change the world…")
    dialog = host.findChild(WorldDialog)
    click(dialog.roll)
    click(dialog.ok_button)
    rolled = session.atlas.world_at(PORT.hex)
    assert (rolled.name, rolled.allegiance) == (PORT.name, PORT.allegiance)
    assert rolled.uwp != PORT.uwp
    choose(editor, PORT.hex, "Restore the original")
    assert session.atlas.world_at(PORT.hex) == PORT


def test_menu_commands_follow_the_selection(session, editor):
    commands = {command.id.removeprefix("universe."): command for command in editor.commands()}

    def enabled():
        return {name for name, command in commands.items() if command.enabled()}

    session.select(PORT.hex)
    assert enabled() == {"change", "remove", "export"}
    commands["remove"].run()
    assert enabled() == {"add", "restore", "export"}


def test_a_misjump_into_the_unknown_offers_to_chart_it(qtbot, session, editor, tmp_path):
    editor.offer_sector(PORT.hex)
    assert editor.notice is None
    editor.offer_sector(LOST)
    notice = editor.notice
    assert not notice.download.isVisible()
    click(notice.generate)
    assert (session.atlas.is_charted(LOST), notice.isVisible()) == (True, False)
    session.do(open_sectors(Campaign("Mine"), SectorSource(tmp_path)))
    with qtbot.waitSignal(editor.download_wanted) as wanted:
        click(notice.download)
    assert wanted.args == [LOST]
    click(notice.dismiss)
    editor.offer_sector(LOST)
    assert not notice.isVisible()


def test_exporting_asks_before_it_replaces_either_file(session, host, editor, tmp_path):
    choose(editor, PORT.hex, "Remove the world")
    (tmp_path / "mine.xml").write_text("precious")
    choose(editor, PORT.hex, "Export the sector…")
    files = host.findChild(QFileDialog)
    files.fileSelected.emit(str(tmp_path / "mine"))
    files.reject()
    assert (tmp_path / "mine.xml").read_text() == "precious"
    click(next(b for b in host.findChild(QMessageBox).buttons() if b.text() == "Replace"))
    assert load_atlas(tmp_path / "mine.tab").atlas.sectors[HERE].worlds == (
        session.atlas.sectors[HERE].worlds
    )


def test_the_offer_stays_while_the_ship_lies_where_it_misjumped(window):
    session, lost = window.session, Hex.at((30, 30), 5, 5)
    campaign, ship = session.campaign, session.campaign.ship
    came = Result(Outcome.MISDIRECTED, ship.position, ship.position, lost, placed=True)
    logged = replace(campaign, log=(LogEntry(campaign.date, "", jump=came, ship=ship.name),))
    session.do(Edit("Jump", logged.with_ship(replace(ship, position=lost))))
    assert window.map.universe.notice.isVisible()
    session.do(Edit("Leave", logged))
    assert not window.map.universe.notice.isVisible()
