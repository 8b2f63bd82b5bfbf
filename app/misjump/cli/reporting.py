"""How every command prints: text for people, or one JSON value for scripts."""

import json
from collections.abc import Iterable, Sequence

from misjump.atlas.atlas import Atlas
from misjump.cli.streams import print_error
from misjump.rules.checks import Grade, number_needed
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Rolled
from misjump.rules.jump.play import Jump


def print_json(value: object) -> None:
    # ASCII only, so that it survives any console's encoding.
    print(json.dumps(value))


def table_lines(rows: Sequence[Sequence[str]], of_figures: bool = False) -> list[str]:
    """Each column as wide as its longest cell. Figures follow a name, and keep to the right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    pad = str.rjust if of_figures else str.ljust
    return [
        "  ".join((name.ljust(first), *map(pad, rest, widths))).rstrip() for name, *rest in rows
    ]


def print_table(rows: Sequence[Sequence[str]]) -> None:
    print("\n".join(table_lines(rows)))


def print_warnings(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print_error(f"warning: {warning}")


def place_json(atlas: Atlas, hex_: Hex) -> dict[str, object]:
    sector, world = atlas.sector_at(hex_), atlas.world_at(hex_)
    return {
        "sector": sector.name if sector else None,
        "x": hex_.sector[0],
        "y": hex_.sector[1],
        "hex": hex_.number,
        "world": (world.name or None) if world else None,
    }


def rolls_json(jump: Jump) -> list[dict[str, object]]:
    return [_roll_json(entry) for entry in jump.record if isinstance(entry, Rolled)]


def _roll_json(roll: Rolled) -> dict[str, object]:
    ask = roll.ask
    return {
        "name": ask.name,
        "title": ask.title,
        "dice": str(ask.dice),
        "total": roll.throw.total,
        "faces": roll.throw.faces or None,
        "dms": [{"name": dm.name, "value": dm.value} for dm in ask.dms],
        "target": ask.target,
        "needs": number_needed(ask.check, ask.dm) if ask.check else None,
        "effect": roll.effect,
        "result": _result_words(roll),
    }


def _result_words(roll: Rolled) -> str:
    """As the first release gave them, since scripts may match on them."""
    has_margin = roll.verdict == Grade.SUCCESS and (roll.effect or 0) > 0
    return f"success by {roll.effect}" if has_margin else roll.verdict
