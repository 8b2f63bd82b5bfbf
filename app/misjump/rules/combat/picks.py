"""A question that is answered by picking one of a few options, each told in its own words."""

from typing import NamedTuple

from misjump.frozen import frozen
from misjump.rules.asks import Ask, RollAsk
from misjump.rules.combat.answers import Pick
from misjump.rules.combat.state import Fight
from misjump.rules.combat.steps import Choice


class PickOption(NamedTuple):
    key: str
    """Its letter, which is the same whenever it is offered."""
    name: str
    """As a Pick gives it."""
    title: str
    detail: str = ""
    roll: RollAsk | None = None
    """The one that it leads straight to."""


@frozen
class PickAsk(Ask):
    """Answered by a Pick. Its title is the question."""

    detail: str
    options: tuple[PickOption, ...]
    usual: str


class Picking(Choice[Pick]):
    """It turns the battle, so it is put to the table even when the enemy plays itself."""

    answered_by = Pick

    def ask(self, fight: Fight) -> PickAsk:
        raise NotImplementedError

    def unattended(self, fight: Fight) -> Pick:
        return Pick(self.ask(fight).usual)

    def refusal(self, fight: Fight, answer: Pick) -> str:
        is_offered = any(option.name == answer.name for option in self.ask(fight).options)
        return "" if is_offered else f"“{answer.name}” is not on offer"
