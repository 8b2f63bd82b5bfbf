import re
from pathlib import Path

import pytest
from PySide6.QtGui import QPalette

import misjump.ui
from misjump.ui.kit.labels import Text
from misjump.ui.kit.settings import open_settings
from misjump.ui.kit.theme import DARK, LIGHT, Scheme, Size, Tone, theme
from misjump.ui.session import PlaceName


def luminance(rgb):
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(ink, ground, wash=None):
    beneath = ground.getRgbF()[:3]
    if wash:
        *tint, alpha = wash.getRgbF()
        beneath = [a * alpha + b * (1 - alpha) for a, b in zip(tint, beneath, strict=True)]
    darker, lighter = sorted((luminance(ink.getRgbF()[:3]), luminance(beneath)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colours", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize("tone", Tone)
def test_every_tone_can_be_read_on_every_ground(colours, tone):
    ink = colours.of(tone)
    grounds = (
        colours.map,
        colours.window,
        colours.card,
        colours.chip,
        colours.field,
        colours.selected,
    )
    assert min(contrast(ink, ground) for ground in grounds) >= 4.5
    assert min(contrast(ink, ground, colours.wash(tone)) for ground in grounds[:3]) >= 4.5
    assert contrast(colours.on_accent, ink) >= 4.5


def test_a_label_that_is_showing_follows_the_theme_and_the_text_size(qtbot):
    qtbot.addWidget(label := Text("Stranded", Size.TITLE, tone=Tone.WARNING))
    label.show()
    assert label.palette().color(QPalette.ColorRole.WindowText) == DARK.warning
    theme().set_scheme(Scheme.LIGHT)
    theme().set_text_scale(130)
    qtbot.waitSignal(theme().changed).wait()
    assert label.palette().color(QPalette.ColorRole.WindowText) == LIGHT.warning
    assert label.font().pixelSize() == 26


def test_a_window_is_painted_again_only_once_it_is_restyled(qtbot):
    class Recording(Text):
        def paintEvent(self, event):
            inks.append(self.palette().color(QPalette.ColorRole.WindowText))

    inks = []
    qtbot.addWidget(label := Recording("Stranded", tone=Tone.WARNING))
    label.show()
    qtbot.waitUntil(lambda: bool(inks))
    inks.clear()
    label.update()
    theme().set_scheme(Scheme.LIGHT)
    qtbot.waitUntil(lambda: bool(inks))
    assert inks[0] == LIGHT.warning


def test_choices_are_remembered_and_nonsense_is_ignored():
    open_settings().setValue("look/scheme", "light")
    open_settings().setValue("look/text_scale", "huge")
    theme().load()
    assert (theme().colours, theme().text_scale) == (LIGHT, 100)


def test_no_widget_has_a_colour_or_a_style_sheet_of_its_own():
    own = re.compile(r"""["']#[0-9a-fA-F]{6}["']|setStyleSheet""")
    sources = Path(misjump.ui.__file__).parent.rglob("*.py")
    found = {path.name for path in sources if own.search(path.read_text("utf-8"))}
    assert found <= {"theme.py", "restyling.py", "tokens.py"}


@pytest.mark.parametrize("place", [PlaceName.SHIP, PlaceName.BATTLE, PlaceName.LOG])
def test_a_hidden_place_ends_as_if_it_had_been_built_in_the_new_look(qtbot, open_window, place):
    def picture(window):
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        window.session.go_to(place)
        qtbot.wait(150)
        return window.places[place].page.grab().toImage()

    changed = open_window()
    dark = picture(changed)
    changed.session.go_to(PlaceName.MAP)
    theme().set_scheme(Scheme.LIGHT)
    qtbot.waitSignals([theme().changed] * 2, order="strict").wait()
    assert dark != picture(changed) == picture(open_window())


def test_a_hidden_label_follows_the_text_size_soon_after(qtbot):
    qtbot.addWidget(label := Text("Stranded", Size.TITLE))
    label.ensurePolished()
    theme().set_text_scale(130)
    qtbot.waitUntil(lambda: label.font().pixelSize() == 26)
