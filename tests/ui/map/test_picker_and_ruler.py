from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from misjump.atlas.world import World
from misjump.campaign.edits.universe import set_world
from misjump.rules.fuel import FindKind
from misjump.rules.hexes import Hex
from misjump.starmap.overlays.ruler import RulerOverlay
from tests.ui.driver import HOME, LEFT, NEXT_DOOR, click, click_hex, press, run


def test_measuring_by_keyboard_leaves_the_wizard_alone(qtbot, window):
    view, notice = window.map.view, window.map.picker.notice
    window.session.select(HOME)
    for keys in ("Ctrl+Shift+M", "Return", "Shift+Up", "Return"):
        press(window, keys)
    assert view.overlay("ruler") == RulerOverlay(HOME, HOME.plus(Hex(0, -1)))
    assert notice.fact.headline.text() == "1 parsec from Wayfarer to Gleaning"
    qtbot.waitUntil(lambda: notice.fact.detail.text().startswith("This ship needs 1 jump"))
    assert window.map.play.plotter.destination is None
    press(window, "Esc")
    assert (view.overlay("ruler"), notice.isVisible()) == (None, False)
    click_hex(window, NEXT_DOOR)
    assert window.map.play.plotter.destination == NEXT_DOOR


def test_measuring_stops_at_an_anomaly_as_a_voyage_and_the_command_line_do(qtbot, window):
    session, start = window.session, Hex(900, 900)
    for step, remarks in ((0, ()), (2, ("{Anomaly}",)), (4, ())):
        world = World(start.plus(Hex(0, step)), "", "X000000-0", remarks=remarks)
        session.do(set_world(session.campaign, session.source_atlas, world))
    dict(window.map.hex_commands(start))["Measure from here"]()
    window.map.picker.click(world.hex)
    detail = window.map.picker.notice.fact.detail
    qtbot.waitUntil(lambda: detail.text().startswith("This ship needs 2 jumps"))


def test_one_click_is_taken_and_a_drag_still_pans(window):
    view, notice = window.map.view, window.map.picker.notice
    before = view.viewport
    run(window, "prepare.comet")
    assert notice.fact.headline.text() == "Click the hex for the secret comet"
    QTest.mousePress(view, LEFT, pos=QPoint(300, 300))
    QTest.mouseMove(view, QPoint(360, 340))
    QTest.mouseRelease(view, LEFT, pos=QPoint(360, 340))
    assert view.viewport.centre != before.centre
    click_hex(window, NEXT_DOOR)
    assert window.session.campaign.plans.fuel[NEXT_DOOR].kind is FindKind.COMET
    assert (notice.isVisible(), window.map.play.plotter.destination) == (False, None)


def test_cancel_gives_the_clicks_back(window):
    run(window, "prepare.comet")
    click(window.map.picker.notice.button)
    click_hex(window, NEXT_DOOR)
    assert NEXT_DOOR not in window.session.campaign.plans.fuel
