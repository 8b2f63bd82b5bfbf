"""The View menu's choices of theme, text size and motion."""

from functools import partial

from misjump.ui.kit.commands import Command
from misjump.ui.kit.theme import TEXT_SCALES, Scheme, theme

_SCHEMES = {Scheme.DARK: "&Dark", Scheme.LIGHT: "&Light", Scheme.DESKTOP: "&Follow the desktop"}
_SCALES = dict(zip(TEXT_SCALES, ("&Small", "&Usual", "&Large", "Lar&gest"), strict=True))


def look_commands() -> list[Command]:
    look = theme()

    def scheme(chosen: Scheme) -> Command:
        return Command(
            f"theme.{chosen}",
            "View/&Theme",
            _SCHEMES[chosen],
            partial(look.set_scheme, chosen),
            group=90,
            checked=lambda: look.scheme is chosen,
        )

    def text_size(scale: int) -> Command:
        return Command(
            f"text.{scale}",
            "View/Te&xt size",
            _SCALES[scale],
            partial(look.set_text_scale, scale),
            group=90,
            checked=lambda: look.text_scale == scale,
        )

    motion = Command(
        "motion",
        "View",
        "&Animation",
        lambda: look.set_motion(not look.has_motion),
        group=90,
        tip="Off, the map moves at once and a misjump appears whole",
        checked=lambda: look.has_motion,
    )
    return [*map(scheme, Scheme), *map(text_size, TEXT_SCALES), motion]
