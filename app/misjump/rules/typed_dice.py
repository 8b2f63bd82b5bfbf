"""What the referee may type for any roll: ``7``, ``3 4``, ``=9``, ``+2 cover``, ``boon``."""

import re
from dataclasses import replace

from misjump.errors import BadInputError
from misjump.rules.asks import Adjustment, Decree, Roll
from misjump.rules.checks import DM, Edge
from misjump.rules.dice import Dice

UNNAMED_DM = "Referee"
_EXTRA_DM = re.compile(r"([-+−–])\s*(\d{1,2})\s*([^\d\s+].*)?")
_DECREE = re.compile(r"=\s*([-+−–]?)(\d{1,3})")


def read_adjustment(typed: str, now: Adjustment) -> tuple[Adjustment, str]:
    """Takes each extra DM, Boon or Bane off the front of the line, and returns what is left.

    Commas part them from one another and from the dice, since a DM's name may end in a number.
    """
    while typed := typed.strip():
        first, _, rest = (part.strip() for part in typed.partition(","))
        if first.lower() in tuple(Edge):
            now = with_edge_toggled(now, Edge(first.lower()))
        elif extra := _EXTRA_DM.fullmatch(first):
            now = with_dm(now, extra[3] or "", _signed(extra[1], extra[2]))
        elif first.startswith(tuple("-+−–")):
            raise BadInputError("type a DM as +2 cover; a comma may follow, and then the dice")
        else:
            break
        typed = rest
    return now, typed


def with_edge_toggled(now: Adjustment, edge: Edge) -> Adjustment:
    return replace(now, edge=None if now.edge is edge else edge)


def with_dm(now: Adjustment, name: str, value: int) -> Adjustment:
    return replace(now, dms=(*now.dms, DM(name.strip() or UNNAMED_DM, value)))


def is_roll(typed: str) -> bool:
    """As against a letter or a word that makes a choice."""
    return typed[:1].isdigit() or typed[:1] == "="


def read_roll(typed: str, dice: Dice) -> Roll:
    if not typed.startswith("="):
        return dice.read(typed)
    if total := _DECREE.fullmatch(typed):
        return Decree(_signed(total[1], total[2]))
    raise BadInputError("type = and the roll's total, such as =9")


def _signed(sign: str, digits: str) -> int:
    return int(digits) if sign in ("", "+") else -int(digits)
