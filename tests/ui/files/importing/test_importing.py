import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from misjump.campaign.beginning import STOCK_CREW, with_ship_and_crew
from misjump.campaign.campaign import Campaign, Edit
from misjump.campaign.sheets.sources import read_text
from misjump.rules.character import Characteristic
from misjump.ui.session import PlaceName
from tests.campaign.sheets.reading import INPUTS, recruits
from tests.campaign.voyages import campaign_text
from tests.ui.driver import LEFT, click, drag_enter, pick, press, run

WORLD = "Sedge 0104 C565544-7 Ag 123 Im\n"


def drop(window, *paths):
    """On the native window, as the desktop does."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    rest = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(window.windowHandle(), drag_enter(QPointF(1000, 50), *rest))
    QApplication.sendEvent(window.windowHandle(), QDropEvent(QPointF(1000, 50), *rest))


@pytest.fixture
def preview(qtbot, window):
    """Drops those inputs, if any are named, and waits for the dialog."""

    def wait(*names):
        if names:
            drop(window, *(INPUTS / name for name in names))
        qtbot.waitUntil(
            lambda: bool(window.importer.dialog) and not window.importer.dialog.is_reading
        )
        return window.importer.dialog

    return wait


def test_many_files_are_one_step_to_undo(window, preview):
    session, before = window.session, window.session.campaign
    dialog = preview(*sorted(each.name for each in INPUTS.iterdir()))
    assert dialog.ok_button.text() == "Import 12 characters and 1 ship"
    assert session.campaign is before
    click(dialog.ok_button)
    assert (len(session.campaign.crew), len(session.campaign.ships)) == (20, 2)
    assert (session.history.count(), session.place) == (1, PlaceName.SHIP)
    session.history.undo()
    assert session.campaign is before


def test_one_click_makes_navigation_the_ground_skill_and_it_stays_so(window, preview):
    dialog = preview("land-navigation.txt")
    assert "astrogation +2, pilot −2, engineer −3, gunner −2" in dialog.found.row_words(0)
    assert "Navigation is taken for Astrogation" in dialog.found.row_words(0)
    click(dialog.person.navigation.chips[1])
    assert "astrogation −3" in dialog.found.row_words(0)
    dialog.accept()
    assert "astrogation −3" in preview("land-navigation.txt").found.row_words(0)


def test_a_person_is_corrected_or_left_out(window, preview):
    dialog = preview("roster-extra-fields.txt")
    dialog.person.name.selectAll()
    QTest.keyClicks(dialog.person.name, "Alun")
    dialog.person.scores[Characteristic.DEX].setValue(12)
    dialog.person.skills.setPlainText("Pilot (")
    dialog.accept()
    assert dialog.problem.text().startswith("Alun: a bracket")
    dialog.person.skills.setPlainText("Pilot 3")
    assert "pilot +5" in dialog.found.row_words(0)
    dialog.found.choose(1)
    QTest.keyClick(dialog.found, Qt.Key.Key_Delete)
    dialog.accept()
    (alun,) = window.session.campaign.crew[8:]
    assert (alun.name, alun.characteristics[1], *map(str, alun.skills)) == ("Alun", 12, "Pilot-3")


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("Name,UPP,Skills\nAl,777777,\nBo,7A8B9,Pilot-1", "Bo,7A8B96,Pilot-1"),
        ("Al 777777\nBo 7A8B96\nPilot 1.5", "Pilot 1"),
    ],
)
def test_a_bad_line_is_shown_as_written_and_can_be_mended(window, preview, tmp_path, text, mended):
    (tmp_path / "crew.txt").write_text(text)
    dialog = preview(tmp_path / "crew.txt")
    assert dialog.ok_button.isEnabled()
    dialog.found.choose(len(dialog.entries) - 1)
    assert dialog.bad.text.toPlainText() == text.splitlines()[-1]
    assert (dialog.bad.title.text(), "is not a" in dialog.bad.cause.text()) == (
        "crew.txt, line 3",
        True,
    )
    dialog.bad.text.setPlainText(mended)
    click(dialog.bad.again)
    assert len(dialog.entries) == 2
    dialog.accept()
    assert window.session.campaign.character("Bo").level("Pilot") == 1


def test_a_ship_is_corrected_and_sent_to_an_encounter(window, preview):
    dialog = preview("foundry-ship.json")
    assert dialog.ship.figures["Fuel"].text() == "30 of 44 t"
    click(dialog.ship.correct)
    dialog.ship.form.figures.hull.page.armour.setValue(6)
    dialog.ship.form.accept()
    pick(dialog.ship.to, "A new encounter, as an enemy")
    dialog.accept()
    (enemy,) = window.session.campaign.encounters[-1].ships
    assert (enemy.name, enemy.ship.armour) == ("Patient Heron", 6)
    assert window.session.place is PlaceName.BATTLE


def test_a_ship_is_boarded(window, preview):
    dialog = preview("foundry-ship.json")
    pick(dialog.ship.to, "The crew, who board her")
    dialog.accept()
    assert window.session.campaign.aboard == "Patient Heron"


def test_a_drag_that_would_move_the_file_is_refused(window):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(INPUTS / "jack-o-t.txt")])
    move = Qt.DropAction.MoveAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(window, event := drag_enter(QPointF(), *move))
    assert not event.isAccepted()


def test_pasting_and_typing(window, preview):
    QApplication.clipboard().setText("<b>Al</b> 777777 Pilot-1")
    press(window, "Ctrl+V")
    dialog = preview()
    dialog.text.setFocus()
    for line in ("", "Bo 888888", ""):
        QTest.keyClicks(dialog.text, line)
        assert dialog.isVisible()
        QTest.keyClick(dialog.text, Qt.Key.Key_Return)
    assert [one.name for one in window.session.campaign.crew[8:]] == ["<b>Al</b>", "Bo"]


def test_more_files_join_an_open_preview(preview):
    dialog = preview("jack-o-t.txt")
    drop(dialog, INPUTS / "jack-o-t.txt", INPUTS / "written-sheet.md")
    assert preview().ok_button.text() == "Import 2 characters"


def test_sectors_go_to_their_own_previews_in_turn(qtbot, window, preview, tmp_path):
    paths = [tmp_path / "a.sec", tmp_path / "b.sec"]
    for path in paths:
        path.write_text(WORLD)
    preview("jack-o-t.txt", *paths).accept()
    for path in paths:
        qtbot.waitUntil(lambda: bool(window.sectors.preview and window.sectors.preview.found))
        window.sectors.preview.adds.setChecked(True)
        window.sectors.preview.accept()
        assert window.session.campaign.sectors[-1].path == path
    assert len({each.position for each in window.session.campaign.sectors[1:]}) == 2


def test_after_a_paste_the_keys_are_in_the_list_of_what_was_found(window, preview):
    window.importer.take_text("Al 777777\nBo 888888")
    dialog = preview()
    assert dialog.focusWidget() is dialog.found


def test_pasted_worlds_are_kept_in_a_file(qtbot, window):
    QApplication.clipboard().setText(WORLD)
    run(window, "import.paste")
    qtbot.waitUntil(lambda: bool(window.sectors.preview and window.sectors.preview.found))
    window.sectors.preview.accept()
    assert window.session.campaign.sectors[-1].path.read_text() == WORLD


def test_a_dropped_campaign_opens(qtbot, window, tmp_path):
    path = tmp_path / "other.yaml"
    path.write_text(campaign_text(Campaign("Another"), tmp_path), "utf-8")
    drop(window, path)
    qtbot.waitUntil(lambda: window.session.campaign.name == "Another")


def test_what_is_dropped_on_the_welcome_starts_a_campaign(qtbot, window, preview):
    run(window, "campaign.welcome")
    preview("foundry-mgt2e.json", "foundry-ship.json").accept()
    page = window.screens.new_campaign
    page.crew.setPlainText("Tern, 200 tons, J-1, 1G, fuel 22, armour 2, cargo 80")
    assert page.crew_note.text() == "Tern: left out: cargo 80"
    page.crew.setPlainText("Al 777777\nBo 7A8B9")
    assert "Bo 7A8B9" in page.problems[page.crew].text()
    qtbot.waitUntil(lambda: page.world.place() is not None)
    click(page.start)
    campaign = window.session.campaign
    assert [one.name for one in campaign.crew] == ["Ondine Sarr", "Al"]
    assert (campaign.aboard, campaign.ship.tank, len(campaign.ships)) == ("Patient Heron", 44, 1)
    assert campaign.ship_hex is not None


def test_slips_are_put_right_by_a_click_and_an_update_shows_its_changes(window, preview):
    window.importer.take_text("Captain Mara Voss 7A8985 Pilot (spacecraft)-2")
    preview().accept()
    window.importer.take_text("Mara Voss 7A8985 Pilot 3, Enginer 1")
    dialog = preview()
    assert dialog.person.assumed.detail.text().endswith("is it Engineer?")
    for words in ("This is Captain Mara Voss", "Make it Engineer-1"):
        assert dialog.person.corrections.chips[0].tag.text == words
        click(dialog.person.corrections.chips[0])
    assert "update, Pilot (spacecraft) 2 → 3, Engineer none → 1" in dialog.found.row_words(0)
    assert dialog.found.face("Captain Mara Voss").initials == "MV"
    assert not dialog.replaces_stock.isVisible()
    dialog.accept()
    window.importer.take_text("Captain Mara Voss: Pilot 3")
    assert "no change" in preview().found.row_words(0)


@pytest.mark.parametrize("replaces", [True, False])
def test_the_stock_crew_can_hand_over_their_posts(window, preview, replaces):
    session = window.session
    stock = [each.character for each in recruits(read_text(STOCK_CREW))]
    before = with_ship_and_crew(Campaign("New"), session.campaign.ship, stock)
    session.do(Edit("Begin", before))
    window.importer.take_text("Al 777777 Pilot-1\nBo 777777 Astrogation-1, Engineer-1")
    dialog = preview()
    assert dialog.replaces_stock.isVisible()
    dialog.replaces_stock.setChecked(replaces)
    dialog.accept()
    after = session.campaign
    assert len(after.crew) == (2 if replaces else 6)
    assert (set(after.stations.values()) == {"Al", "Bo"} == set(after.battle_roles)) is replaces
    session.history.undo()
    assert session.campaign is before


def test_only_what_changes_is_counted(window, preview):
    preview("jack-o-t.txt", "foundry-ship.json").accept()
    dialog = preview("jack-o-t.txt", "foundry-ship.json")
    assert (dialog.ok_button.text(), dialog.ok_button.isEnabled()) == ("Nothing to change", False)
    told = []
    window.session.announced.connect(told.append)
    assert preview("foundry-mgt2e.json").ok_button.text() == "Import 1 character"
    dialog.accept()
    assert told == ["Imported 1 character. Undo takes it all back."]
