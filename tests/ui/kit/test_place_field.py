import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QVBoxLayout, QWidget

from misjump.atlas.atlas import Atlas
from misjump.rules.hexes import Hex
from misjump.ui.kit.place_field import PlaceField
from misjump.ui.session import Session
from tests.atlas.invented import EMBER, EMPTY, FAR_HAVEN, NEAR_HAVEN, invented_atlas
from tests.ui.activating import activated

Key = Qt.Key


class Form(QWidget):
    """The field and another, with everything that it reports."""

    def __init__(self, qtbot):
        super().__init__()
        self.qtbot = qtbot
        self.session = Session(invented_atlas(), parent=self)
        self.field = PlaceField(self.session, lambda: EMBER)
        self.after = QLineEdit()
        layout = QVBoxLayout(self)
        for widget in (self.field, self.after):
            layout.addWidget(widget)
        self.places, self.reasons = [], []
        self.field.place_chosen.connect(self.places.append)
        self.field.rejected.connect(self.reasons.append)

    def type_in(self, widget, text, *keys):
        widget.setFocus()
        for key in [*text, *keys]:
            self.qtbot.keyClick(QApplication.activePopupWidget() or widget, key)


@pytest.fixture
def form(qtbot):
    form = activated(qtbot, Form(qtbot))
    yield form
    form.field.completion.hide()


@pytest.mark.parametrize(
    ("text", "keys", "expected"),
    [
        ("port e", [], EMBER),
        ("hav", [], NEAR_HAVEN),
        ("haven", [Key.Key_Down], FAR_HAVEN),
        ("ka'ra", [], Hex.at((0, 0), 12, 12)),
        ("0839", [], EMPTY),
        ("far shore 2030", [], FAR_HAVEN),
    ],
)
def test_enter_takes_the_highlighted_row(form, text, keys, expected):
    form.type_in(form.field, text, *keys, Key.Key_Return)
    assert form.places == [expected]
    assert not form.field.completion.isVisible()


def test_a_click_takes_a_row(qtbot, form):
    form.type_in(form.field, "haven")
    rows = form.field.completion
    assert rows.rows[1].detail + rows.rows[1].detail_end == "Far Shore 2030 · B565677-9"
    point = rows.visualRect(rows.model().index(1)).center()
    qtbot.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert form.places == [FAR_HAVEN]


def test_text_that_names_nothing_is_explained(form):
    form.type_in(form.field, "xyzzy", Key.Key_Return)
    assert form.places == []
    assert "No world is called “xyzzy”" in form.reasons[0]


def test_escape_closes_the_list_and_chooses_nothing(form):
    form.type_in(form.field, "hav", Key.Key_Escape)
    assert (form.field.completion.isVisible(), form.field.text(), form.places) == (False, "hav", [])


def test_areas_are_not_offered(form):
    form.type_in(form.field, "cind")
    assert not form.field.completion.isVisible()


def test_tab_takes_the_row_and_moves_on(form):
    form.type_in(form.field, "tide", Key.Key_Tab)
    assert form.places == [Hex.at((1, 0), 1, 1)]
    assert form.after.hasFocus()


def test_a_place_that_was_set_is_silent_and_survives_a_shared_name(form):
    form.field.set_place(FAR_HAVEN)
    form.type_in(form.field, "", Key.Key_Return)
    form.after.setFocus()
    assert (form.field.text(), form.field.place()) == ("Haven", FAR_HAVEN)
    assert form.places == form.reasons == []


def test_leaving_the_field_reads_it(form):
    form.field.set_place(EMBER)
    form.type_in(form.field, "xyzzy")
    form.after.setFocus()
    assert form.field.place() is None
    assert len(form.reasons) == 1


def test_emptying_the_field_chooses_nowhere(form):
    form.field.set_place(EMBER)
    form.field.selectAll()
    form.type_in(form.field, "", Key.Key_Delete, Key.Key_Return)
    assert form.places == [None]


def test_a_new_atlas_renames_the_place(form):
    form.field.set_place(EMBER)
    form.session.set_atlas(Atlas())
    assert form.field.text() == "0,0 0412"
