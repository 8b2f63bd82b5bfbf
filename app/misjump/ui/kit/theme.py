"""The named colours, sizes and spacings that feed the palette, the style sheet and the painters."""

from dataclasses import fields
from enum import Enum, IntEnum, StrEnum, auto
from functools import cache
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from misjump.files.bundled import bundled
from misjump.frozen import frozen
from misjump.ui.kit.restyling import Restyler
from misjump.ui.kit.settings import open_settings

GAP = 8
"""Between neighbouring controls, in pixels."""
MARGIN = 14
"""Inside a panel or a dialog."""
CORNER = 10
TEXT_SCALES = (90, 100, 115, 130)
"""Per cent."""
_SCHEME, _TEXT_SCALE, _MOTION = "look/scheme", "look/text_scale", "look/motion"


class Scheme(StrEnum):
    DARK = auto()
    LIGHT = auto()
    DESKTOP = auto()


class Size(IntEnum):
    """Of text, in pixels at the usual scale."""

    CAPTION = 11
    BODY = 13
    HEADING = 15
    TITLE = 20
    DISPLAY = 30


class Tone(Enum):
    """Each is named for its field of Colours."""

    PLAIN = "text"
    QUIET = "quiet"
    ACCENT = "accent"
    GOOD = "good"
    WARNING = "warning"
    HARM = "harm"


@frozen
class Colours:
    map: QColor
    window: QColor
    card: QColor
    edge: QColor
    """Of a card, and between parts of the window."""
    chip: QColor
    outline: QColor
    """Of a button or a field."""
    field: QColor
    selected: QColor
    """Behind the chosen row or place."""
    text: QColor
    quiet: QColor
    disabled: QColor
    accent: QColor
    on_accent: QColor
    """Text on a ground of the accent, or of any tone."""
    good: QColor
    warning: QColor
    harm: QColor
    intended: QColor

    def of(self, tone: Tone) -> QColor:
        return QColor(getattr(self, tone.value))

    def wash(self, tone: Tone, strength: float = 0.14) -> QColor:
        """A ground on which text of that tone can be read."""
        colour = self.of(tone)
        colour.setAlphaF(strength)
        return colour


_DARK_AND_LIGHT = {
    "map": ("#090d14", "#fbfcfe"),
    "window": ("#10151f", "#f1f4f9"),
    "card": ("#171e2c", "#ffffff"),
    "edge": ("#232c3d", "#d8deea"),
    "chip": ("#222c3f", "#e3e8f1"),
    "outline": ("#36425a", "#b9c3d4"),
    "field": ("#0d121b", "#ffffff"),
    "selected": ("#1d3049", "#d7e9f7"),
    "text": ("#e6ebf5", "#131a27"),
    "quiet": ("#9aa7bd", "#4f5b70"),
    "disabled": ("#5d6980", "#929cad"),
    "accent": ("#7dd3fc", "#04609a"),
    "on_accent": ("#090d14", "#ffffff"),
    "good": ("#4ade80", "#116b35"),
    "warning": ("#f5b84b", "#854d00"),
    "harm": ("#ff6b6b", "#b42020"),
    "intended": ("#5aa9ff", "#1a58b8"),
}
DARK, LIGHT = (
    Colours(**{name: QColor(pair[at]) for name, pair in _DARK_AND_LIGHT.items()}) for at in (0, 1)
)


class Theme(QObject):
    """Painters read it afresh each time that they paint, so they need not listen to it."""

    changed = Signal()
    """Once what is in view has been restyled, and again when the rest has."""

    def __init__(self) -> None:
        super().__init__()
        self.scheme = Scheme.DARK
        self.text_scale = 100
        self.has_motion = True
        self.colours = DARK
        self._restyler = Restyler(self)
        self._restyler.restyled.connect(self.changed)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_desktop)

    @property
    def is_dark(self) -> bool:
        return self.colours is DARK

    def px(self, usual: float) -> int:
        """For a length that must grow with the text."""
        return round(usual * self.text_scale / 100)

    def font(self, size: float = Size.BODY, bold: bool = False) -> QFont:
        return QFont(_font(max(1, self.px(size)), bold))

    def load(self) -> None:
        """Dresses the whole program as the referee last chose."""
        settings = open_settings()
        scheme, scale = str(settings.value(_SCHEME)), str(settings.value(_TEXT_SCALE))
        self.scheme = next((each for each in Scheme if each == scheme), Scheme.DARK)
        self.text_scale = next((each for each in TEXT_SCALES if str(each) == scale), 100)
        self.has_motion = bool(settings.value(_MOTION, True, bool))
        self._apply()

    def set_scheme(self, scheme: Scheme) -> None:
        self.scheme = scheme
        open_settings().setValue(_SCHEME, str(scheme))
        self._apply()

    def set_text_scale(self, per_cent: int) -> None:
        self.text_scale = per_cent
        open_settings().setValue(_TEXT_SCALE, per_cent)
        self._apply()

    def set_motion(self, has_motion: bool) -> None:
        self.has_motion = has_motion
        open_settings().setValue(_MOTION, has_motion)

    def _follow_desktop(self) -> None:
        if self.scheme is Scheme.DESKTOP:
            self._apply()

    def _apply(self) -> None:
        is_light = self.scheme is Scheme.LIGHT or (
            self.scheme is Scheme.DESKTOP
            and QGuiApplication.styleHints().colorScheme() is not Qt.ColorScheme.Dark
        )
        self.colours = LIGHT if is_light else DARK
        application = QApplication.instance()
        if isinstance(application, QApplication):
            is_first = not application.styleSheet()
            if is_first:
                application.setStyle("Fusion")
                # Before the font: it brings back the system's own for menus and message boxes.
                application.setStyleSheet(self._style_sheet())
            font = self.font()
            # In points, which is how Qt's rich text and its own dialogs scale a font.
            dots_an_inch = application.primaryScreen().logicalDotsPerInch()
            font.setPointSizeF(self.px(Size.BODY) * 72 / dots_an_inch)
            application.setFont(font)
            application.setPalette(_palette(self.colours))
            if not is_first:
                self._restyler.swap(application, self._style_sheet())

    def _style_sheet(self) -> str:
        colours = self.colours
        lengths = {size.name.lower(): size.value for size in Size}
        lengths |= {"small_control": 22, "control": 30, "tall_control": 36}
        sheet = bundled("resources", "styles", "window.qss").read_text(encoding="utf-8")
        return Template(sheet).substitute(
            {each.name: getattr(colours, each.name).name() for each in fields(colours)},
            **{name: f"{self.px(length)}px" for name, length in lengths.items()},
            accent_hover=colours.accent.lighter(112).name(),
            progress=colours.wash(Tone.ACCENT, 0.35).name(QColor.NameFormat.HexArgb),
            controls=bundled("resources", "icons", "controls").as_posix(),
            on_accent_is="dark" if self.is_dark else "light",
        )


@cache
def theme() -> Theme:
    return Theme()


@cache
def _family() -> str:
    for weight in ("Regular", "SemiBold", "Bold"):
        QFontDatabase.addApplicationFont(str(bundled("resources", "fonts", f"Inter-{weight}.otf")))
    return "Inter"


@cache
def _font(pixels: int, bold: bool) -> QFont:
    """Its copies share the face that Qt has found for it."""
    font = QFont(_family())
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colours.chip, colours.window)
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (colours.text, inks),
        (colours.card, (role.Base, role.ToolTipBase)),
        (colours.chip, (role.AlternateBase,)),
        (colours.outline, (role.Mid,)),
        (colours.quiet, (role.PlaceholderText,)),
        (colours.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (colours.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, colours.disabled)
    return palette
