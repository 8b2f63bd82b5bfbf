"""The chips by which the referee holds a go, or gives one to someone who speaks up."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from misjump.rules.combat.answers import Answer, CallOn, HoldGo
from misjump.rules.combat.holding import can_hold, holding, may_speak_up
from misjump.rules.combat.prompts.prompt import HOLD, SPEAK_UP
from misjump.rules.combat.state import Fight
from misjump.rules.words import clipped
from misjump.ui.kit.chips import Tag
from misjump.ui.kit.controls import pop_up_under, popup_menu
from misjump.ui.kit.labels import menu_text
from misjump.ui.kit.theme import Tone

_MOST_CALLS = 2


class HoldingChips:
    def __init__(self, chips: QWidget, answer: Callable[[Answer], None]) -> None:
        self._chips = chips
        self._answer = answer

    def offers(self, fight: Fight, asked: tuple[str, ...]) -> list[Tag]:
        """Whoever is being asked has no need to speak up."""
        offers, tip = [], f"Or type {SPEAK_UP} and the start of their name"
        if who := can_hold(fight):
            hold = partial(self._answer, HoldGo(who))
            offers.append(offer("Hold this go", hold, f"Until later in the turn (or type {HOLD})"))
        calls = self._calls(fight, asked)
        if len(calls) > _MOST_CALLS:
            calls[1:] = [("Someone else…", partial(self.ask_who, fight))]
        return offers + [offer(text, call, tip) for text, call in calls]

    def ask_who(self, fight: Fight) -> None:
        menu = popup_menu(self._chips)
        for text, call in self._calls(fight):
            menu.addAction(menu_text(text), call)
        pop_up_under(menu, self._chips)

    def _calls(
        self, fight: Fight, but: tuple[str, ...] = ()
    ) -> list[tuple[str, Callable[[], None]]]:
        """The likeliest to be wanted first."""
        words = dict.fromkeys(holding(fight), "goes now")
        for who in may_speak_up(fight):
            words.setdefault(who, "speaks up")
        return [
            (f"{clipped(who, 20)} {does}", partial(self._answer, CallOn(who)))
            for who, does in words.items()
            if who not in but
        ]


def offer(text: str, run: Callable[[], object], tip: str) -> Tag:
    return Tag(text, Tone.QUIET, run, tip, is_offer=True)
