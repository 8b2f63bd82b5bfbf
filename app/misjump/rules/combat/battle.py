"""A battle being played. ``pending`` says what it needs, and ``play.apply`` takes the answer."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated

from misjump.fields import Kept
from misjump.frozen import frozen
from misjump.rules.asks import Ask
from misjump.rules.combat.ruleset import CombatRules
from misjump.rules.combat.state import Ending, Fight, Line, Phase

if TYPE_CHECKING:
    from misjump.rules.combat.steps import Question


@frozen
class Battle:
    state: Annotated[Fight, Kept.MERGED]
    """For the engine and the file format. Nothing changes it; screens read ``board`` instead."""

    @cached_property
    def ask(self) -> Ask | None:
        """Kept, since every part of a screen wants it, and its odds take time to work out."""
        step = waiting(self.state)
        return step.ask(self.state) if step else None

    @property
    def name(self) -> str:
        return self.state.name

    @property
    def rules(self) -> CombatRules:
        return self.state.rules

    @property
    def turn(self) -> int:
        """0 while initiative is being rolled."""
        return self.state.turn

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def ending(self) -> Ending | None:
        return self.state.ending

    @property
    def enemy_plays_itself(self) -> bool:
        return self.state.enemy_plays_itself

    @property
    def log(self) -> tuple[Line, ...]:
        return tuple(self.state.log)


def pending(battle: Battle) -> Ask | None:
    """The roll or choice that the battle waits for; None once it is over."""
    return battle.ask


def waiting(fight: Fight) -> "Question | None":
    # Not before a battle: every campaign imports this module, and the steps are slow to load.
    from misjump.rules.combat.steps import Question

    step = fight.agenda[-1] if fight.agenda else None
    return step if isinstance(step, Question) else None
