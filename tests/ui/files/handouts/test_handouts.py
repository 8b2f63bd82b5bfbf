from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QMessageBox, QProgressDialog, QPushButton

from misjump.campaign.edits import jumps
from misjump.campaign.log import Note
from misjump.campaign.plans import Plans, PreparedMisjump
from misjump.campaign.universe import SystemChanges
from misjump.prep.expedition import expedition_of
from misjump.prep.voyages import plan_voyage
from misjump.rules.fuel import FindKind, SecretFuel
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.star_system import BodyChange
from misjump.rules.voyage import VoyageRequest
from misjump.starmap.overlays.selection import SelectionOverlay
from misjump.ui.files.handouts.menu import Handouts
from misjump.ui.files.handouts.subjects import Subject
from misjump.ui.kit.map_view.view import MapView
from misjump.ui.session import Session
from tests.campaign.voyages import ATLAS, CAMPAIGN, GOAL, HOME, LAIR, RULES, made, stages
from tests.handouts.printed import page_sizes, svg_words
from tests.ui.driver import click, pick, press

ASTRAY = made(Outcome.MISDIRECTED).log[0].jump
SECRETIVE = replace(
    CAMPAIGN,
    hidden=frozenset({LAIR}),
    notes={GOAL: Note("Ambush"), HOME: Note("Cheap beer", is_secret=False)},
    plans=Plans((PreparedMisjump("Trap", ASTRAY, "Pirates wait"),)),
)
MAPS = [subject for subject in Subject if subject not in (Subject.MISJUMP, Subject.SYSTEM)]


def previewed(dialog):
    while dialog.painting.is_running:
        dialog.painting.run_slice()
    assert dialog.preview.image is not None
    return dialog.preview.image


@pytest.fixture
def make(qtbot):
    def make_(campaign, atlas=ATLAS, shown=None, voyage=None, overlay=None):
        session = Session(atlas, campaign)
        view = MapView(session.atlas)
        qtbot.addWidget(view)
        view.resize(600, 500)
        view.show_subsector(HOME)
        view.set_overlay("referee's", overlay)
        view.show()
        return Handouts(session, view, view, lambda: shown, lambda: voyage), view

    return make_


def answer(parent, path):
    chooser = next(each for each in parent.findChildren(QFileDialog) if each.isVisible())
    chooser.fileSelected.emit(str(path))
    chooser.close()


def save(dialog, ending):
    dialog.ending.show_value(ending)
    click(dialog.ok_button)


def saved_words(dialog, path):
    save(dialog, "svg")
    answer(dialog, path)
    return " ".join(svg_words(path))


def run(handouts, name):
    command = next(each for each in handouts.commands() if each.id == f"handouts.{name}")
    assert command.enabled is None or command.enabled()
    command.run()


@pytest.mark.parametrize("subject", MAPS)
def test_the_players_map_is_the_same_whatever_the_secrets(make, subject):
    secretive, _panel = make(SECRETIVE, shown=(ASTRAY, "Trap"), overlay=SelectionOverlay(LAIR))
    sector = ATLAS.sectors[0, 0]
    worlds = {at: world for at, world in sector.worlds.items() if at != LAIR}
    reach = replace(sector, worlds=worlds, routes=sector.routes[:1], labels=())
    atlas = ATLAS.with_sectors([reach, replace(ATLAS.sectors[1, 0], routes=())])
    innocent, _other = make(replace(CAMPAIGN, notes={HOME: SECRETIVE.notes[HOME]}), atlas)
    dialog, expected = secretive.open(LAIR, subject), previewed(innocent.open(LAIR, subject))
    assert previewed(dialog) == expected
    pick(dialog.for_players, "The referee")
    assert previewed(dialog) != expected


def test_only_the_referees_system_has_its_notes_or_a_hidden_world(make, tmp_path):
    changes = {HOME: SystemChanges({"mainworld": BodyChange(note="Mined")})}
    handouts, _view = make(replace(SECRETIVE, systems=changes))
    dialog = handouts.open(HOME, Subject.SYSTEM)
    theirs = saved_words(dialog, tmp_path / "players.svg")
    assert "schematic" in theirs
    assert "Mined" not in theirs
    assert "Secret" not in theirs
    assert handouts.open(LAIR, Subject.SYSTEM).handout is None
    pick(dialog.for_players, "The referee")
    assert dialog.handout.scene.system.hex == LAIR
    assert "secret: Mined" in saved_words(handouts.open(HOME), tmp_path / "referee.svg")


def test_ctrl_p_opens_the_players_view_in_the_real_window(window):
    press(window, "Ctrl+P")
    dialog = window.handouts.dialog
    assert dialog.isVisible()
    assert dialog.for_players.value()
    assert dialog.handout.area.viewport == window.map.view.destination
    dialog.reject()


def test_only_the_referees_file_holds_the_secrets(make, tmp_path):
    handouts, _panel = make(SECRETIVE)
    dialog = handouts.open(HOME, Subject.SUBSECTOR)
    theirs = saved_words(dialog, tmp_path / "players.svg")
    pick(dialog.for_players, "The referee")
    mine = saved_words(dialog, tmp_path / "referee.svg")
    assert "Cheap beer" in theirs
    for secret in ("Xyzzy", "Ambush", "For the referee"):
        assert secret in mine
        assert secret not in theirs


def test_the_players_get_no_jump_that_is_shown_prepared_or_under_way(make):
    campaign = replace(stages(Outcome.MISDIRECTED)[-1], plans=SECRETIVE.plans)
    handouts, _panel = make(campaign, shown=(ASTRAY, "What if"))
    dialog = handouts.open(HOME, Subject.MISJUMP)
    pick(dialog.for_players, "The referee")
    offered = [dialog.jump.itemText(at) for at in range(dialog.jump.count())]
    assert offered == ["Shown: What if", "Under way: misdirected", "Prepared: Trap"]
    pick(dialog.jump, "Prepared: Trap")
    assert "Pirates wait" in dialog.handout.remarks
    pick(dialog.for_players, "The players")
    assert (dialog.jump.count(), dialog.preview.image) == (0, None)
    assert not any(button.isEnabled() for button in (dialog.ok_button, dialog.copy))


def test_a_revealed_misjump_is_told_as_the_crew_saw_it(make, tmp_path):
    campaign = jumps.reveal_position(stages(Outcome.MISDIRECTED)[-1]).campaign
    log = (replace(campaign.log[0], notes="Sabotage"),)
    handouts, _panel = make(replace(campaign, log=log, hidden=frozenset({LAIR})))
    words = saved_words(handouts.open(HOME, Subject.MISJUMP), tmp_path / "a.svg")
    assert "ACTUAL" in words
    for secret in ("Xyzzy", "Sabotage", "referee", "dice"):
        assert secret not in words


def test_the_clipboard_gets_what_a_png_does(make, tmp_path):
    handouts, _panel = make(CAMPAIGN)
    dict(handouts.hex_commands(GOAL))["Jump map from here…"]()
    dialog = handouts.dialog
    assert dialog.handout.area.title == "Jump-2 from Tallow"
    pick(dialog.map_style, "Ink-saving")
    click(dialog.copy)
    save(dialog, "png")
    answer(dialog, tmp_path / "St. Elmo")
    copied = QGuiApplication.clipboard().image()
    QGuiApplication.clipboard().clear()
    assert copied == QImage(tmp_path / "St. Elmo.png")
    assert copied.pixelColor(1, 1).name() == "#ffffff"


def test_a_bad_place_and_a_bad_folder_are_explained(make, qtbot, tmp_path):
    handouts, _panel = make(CAMPAIGN)
    dialog = handouts.open(HOME, Subject.JUMP_MAP)
    save(dialog, "pdf")
    answer(dialog, tmp_path / "gone" / "a.pdf")
    assert "cannot be written" in dialog.findChild(QMessageBox).text()
    dialog.place.selectAll()
    qtbot.keyClicks(dialog.place, "Qqqq\r")
    assert dialog.handout is None
    assert "Qqqq" in dialog.preview.message


def test_the_log_and_the_prep_sheet_are_saved_from_the_menu(qtbot, make, tmp_path):
    campaign = made(Outcome.ARRIVED)
    campaign = replace(campaign, log=(replace(campaign.log[0], notes="Sabotage"),))
    voyage = plan_voyage(expedition_of(campaign, ATLAS, RULES), VoyageRequest((GOAL, HOME)))
    handouts, view = make(campaign, voyage=voyage)
    run(handouts, "prep_sheet")
    answer(view, tmp_path / "a.pdf")
    qtbot.waitUntil((tmp_path / "a.pdf").exists)
    assert page_sizes(tmp_path / "a.pdf")
    run(handouts, "log_md")
    answer(view, tmp_path / "a.md")
    assert "Sabotage" in (tmp_path / "a.md").read_text(encoding="utf-8")
    run(handouts, "log_secrets")
    run(handouts, "log_csv")
    answer(view, tmp_path / "a.csv")
    table = (tmp_path / "a.csv").read_text(encoding="utf-8-sig")
    assert "Ember to Tallow" in table
    assert "Sabotage" not in table


def test_a_cancelled_prep_sheet_saves_nothing(qtbot, make, tmp_path):
    voyage = plan_voyage(expedition_of(CAMPAIGN, ATLAS, RULES), VoyageRequest((HOME, GOAL)))
    handouts, view = make(CAMPAIGN, voyage=voyage)
    run(handouts, "prep_sheet")
    answer(view, tmp_path / "a.pdf")
    dialog = view.findChild(QProgressDialog)
    qtbot.waitUntil(lambda: dialog.value() > 0)
    dialog.findChild(QPushButton).click()
    qtbot.waitUntil(lambda: view.findChild(QProgressDialog) is None)
    assert not (tmp_path / "a.pdf").exists()
    assert view.findChild(QMessageBox) is None


def test_the_referees_map_has_the_notes_on_secret_fuel(make):
    plans = Plans(fuel={GOAL: SecretFuel(FindKind.COMET, "A hermit")})
    dialog = make(replace(CAMPAIGN, plans=plans))[0].open(HOME, Subject.JUMP_MAP)
    assert "hermit" not in " ".join(dialog.handout.remarks)
    pick(dialog.for_players, "The referee")
    assert "Secret comet. A hermit" in " ".join(dialog.handout.remarks)
