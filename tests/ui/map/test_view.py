import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from misjump.rules.hexes import Hex
from misjump.starmap.overlays.selection import SelectionOverlay
from misjump.ui.kit.map_view.tools import MarkerDrag, Tool
from misjump.ui.kit.map_view.view import MapView
from tests.atlas.invented import EMBER, FAR_HAVEN, NEAR_HAVEN, invented_atlas

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
SHIFT = Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def hidden(qtbot):
    view = MapView(invented_atlas())
    qtbot.addWidget(view)
    return view


@pytest.fixture
def view(hidden):
    hidden.show_subsector(EMBER)
    hidden.resize(600, 600)
    hidden.show()
    return hidden


def heard(signal):
    calls = []
    signal.connect(calls.append)
    return calls


def point_of(view, hex_):
    return QPointF(*view.viewport.pixel_of(hex_)).toPoint()


def drag(qtbot, view, start, end):
    qtbot.mousePress(view, LEFT, pos=start)
    qtbot.mouseMove(view, end)


def test_a_view_asked_for_before_the_final_size_still_fits(hidden):
    hidden.show_hexes([EMBER, FAR_HAVEN], margin=20)
    hidden.show()
    hidden.resize(300, 900)
    left, right = (hidden.viewport.pixel_of(hex_)[0] for hex_ in (EMBER, FAR_HAVEN))
    assert 20 < left < 30
    assert 270 < right < 280


def test_centring_keeps_the_zoom_that_was_asked_for(hidden):
    hidden.show_subsector(EMBER)
    hidden.centre_on(EMBER)
    hidden.show()
    hidden.resize(900, 856)
    assert hidden.viewport.centre == EMBER.centre
    assert hidden.viewport.scale == pytest.approx(80)


def test_a_glide_ends_at_the_fit_despite_a_resize(qtbot, view):
    view.show_hexes([EMBER, FAR_HAVEN], margin=30)
    assert view.viewport != view.destination
    view.resize(400, 500)
    qtbot.waitUntil(lambda: view.viewport == view.destination)
    assert view.viewport == view.viewport.fitting([EMBER, FAR_HAVEN], 30)
    assert view.viewport.width == 400


def test_a_double_click_picks_its_hex_once(qtbot, view):
    clicks = heard(view.hex_clicked)
    qtbot.mouseClick(view, LEFT, pos=point_of(view, EMBER))
    qtbot.mouseDClick(view, LEFT, pos=point_of(view, EMBER))
    qtbot.mouseRelease(view, LEFT, pos=point_of(view, EMBER))
    assert clicks == [EMBER]


def test_a_drag_pans_without_picking_and_a_resize_does_not_undo_it(qtbot, view):
    clicks, end = heard(view.hex_clicked), QPoint(400, 400)
    drag(qtbot, view, point_of(view, EMBER), end)
    qtbot.mouseRelease(view, LEFT, pos=end)
    assert (point_of(view, EMBER), clicks) == (end, [])
    centre = view.viewport.centre
    view.resize(500, 500)
    assert view.viewport.centre == centre


def wheel(point, angle):
    phase, none = Qt.ScrollPhase.NoScrollPhase, Qt.MouseButton.NoButton
    return QWheelEvent(point, point, QPoint(), QPoint(0, angle), none, PLAIN, phase, False)


def pinch(point, growth):
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    return QNativeGestureEvent(kind, device, 2, point, point, point, growth, QPointF())


@pytest.mark.parametrize(
    ("gesture", "amount", "times", "factor"),
    [(wheel, 120, 4, 2), (wheel, 8, 60, 2), (wheel, -120, 4, 0.5), (pinch, 0.25, 1, 1.25)],
)
def test_zooms_at_the_pointer(view, gesture, amount, times, factor):
    before = view.viewport
    for _ in range(times):
        QApplication.sendEvent(view, gesture(QPointF(100, 450), amount))
    assert view.viewport.scale == pytest.approx(before.scale * factor)
    assert view.viewport.to_parsecs(100, 450) == pytest.approx(before.to_parsecs(100, 450))


def test_keys_pan_and_zoom(qtbot, view):
    before = view.viewport
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Plus, Qt.Key.Key_Plus):
        qtbot.keyClick(view, key)
    assert view.destination.centre == pytest.approx(before.panned(64, 0).centre)
    assert view.destination.scale == pytest.approx(before.scale * 2)


def test_keys_walk_the_selection_keep_it_in_sight_and_pick_it(qtbot, view):
    walked, clicks = heard(view.hex_walked), heard(view.hex_clicked)
    view.set_selected(EMBER)
    for _ in range(12):
        qtbot.keyClick(view, Qt.Key.Key_Left, SHIFT)
    end = Hex.at((-1, 0), 24, 12)
    assert (len(walked), walked[-1], clicks) == (12, end, [])
    assert view.rect().contains(point_of(view, end))
    qtbot.keyClick(view, Qt.Key.Key_Return)
    assert clicks == [end]


def test_reports_the_hex_for_a_menu_and_the_end_of_a_hover(qtbot, view):
    point = point_of(view, EMBER)
    with qtbot.waitSignal(view.hex_context) as menu:
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, QPoint(7, 9))
        QApplication.sendEvent(view, event)
    assert menu.args == [EMBER, QPoint(7, 9)]
    hovers = heard(view.hex_hovered)
    drag(qtbot, view, point, point + QPoint(1, 0))
    qtbot.mouseRelease(view, LEFT, pos=point)
    QApplication.sendEvent(view, QEvent(QEvent.Type.Leave))
    assert hovers == [EMBER, None]


def test_overlays_are_layered_replaced_and_painted(view):
    bare = view.grab().toImage()
    top, bottom = SelectionOverlay(EMBER), SelectionOverlay(NEAR_HAVEN)
    view.set_overlay("top", bottom, layer=5)
    view.set_overlay("top", top, layer=5)
    view.set_overlay("bottom", bottom)
    assert view.overlays() == [bottom, top]
    assert view.grab().toImage() != bare
    view.set_overlay("top", None)
    assert view.overlays() == [bottom]


class Marker:
    def __init__(self, view):
        self.hex, self.drops = EMBER, []
        self.tool = MarkerDrag(lambda: self.hex, self.move, self.drops.append)
        view.add_tool(self.tool)

    def move(self, hex_):
        self.hex = hex_


def test_a_marker_is_dragged_instead_of_the_map(qtbot, view):
    marker, before, end = Marker(view), view.viewport, point_of(view, NEAR_HAVEN)
    drag(qtbot, view, point_of(view, EMBER), end)
    assert (marker.hex, marker.drops) == (NEAR_HAVEN, [])
    qtbot.mouseRelease(view, LEFT, pos=end)
    assert (marker.drops, view.viewport) == ([NEAR_HAVEN], before)
    assert view.cursor().shape() == Qt.CursorShape.OpenHandCursor


@pytest.mark.parametrize("by_escape", [True, False])
def test_escape_or_removing_the_tool_puts_the_marker_back(qtbot, view, by_escape):
    marker, clicks, end = Marker(view), heard(view.hex_clicked), point_of(view, NEAR_HAVEN)
    drag(qtbot, view, point_of(view, EMBER), end)
    if by_escape:
        qtbot.keyClick(view, Qt.Key.Key_Escape)
    else:
        view.remove_tool(marker.tool)
    qtbot.mouseRelease(view, LEFT, pos=end)
    assert (marker.hex, marker.drops, clicks) == (EMBER, [], [])


def test_a_click_on_the_marker_is_still_a_click(qtbot, view):
    marker, clicks = Marker(view), heard(view.hex_clicked)
    qtbot.mouseClick(view, LEFT, pos=point_of(view, EMBER))
    assert (marker.drops, clicks) == ([], [EMBER])


def test_a_click_or_enter_that_a_tool_takes_goes_no_further(qtbot, view):
    taken, clicks = [], heard(view.hex_clicked)

    class Ember(Tool):
        def click(self, hex_):
            taken.append(hex_)
            return hex_ == EMBER

    view.add_tool(Ember())
    view.set_selected(EMBER)
    qtbot.mouseClick(view, LEFT, pos=point_of(view, EMBER))
    qtbot.keyClick(view, Qt.Key.Key_Return)
    qtbot.mouseClick(view, LEFT, pos=point_of(view, NEAR_HAVEN))
    assert (taken, clicks) == ([EMBER, EMBER, NEAR_HAVEN], [NEAR_HAVEN])


def test_far_out_the_marker_is_held_by_its_rim(qtbot, hidden):
    hidden.zoom(4 / hidden.viewport.scale)
    hidden.show()
    marker, start = Marker(hidden), point_of(hidden, EMBER) + QPoint(12, 0)
    drag(qtbot, hidden, start, start + QPoint(0, 40))
    qtbot.mouseRelease(hidden, LEFT, pos=start + QPoint(0, 40))
    assert marker.drops == [Hex.at((0, 0), 4, 22)]
