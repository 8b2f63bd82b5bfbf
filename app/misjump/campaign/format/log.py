"""The log, a jump in progress, and notes on hexes in the campaign file."""

from collections.abc import Mapping

from misjump.campaign.format.values import (
    read_address,
    read_count,
    read_date,
    read_place,
    write_address,
    write_place,
)
from misjump.campaign.log import LogEntry, Note, Stage, Transit
from misjump.files.node import Node
from misjump.files.yaml_writing import Inline, given
from misjump.rules.hexes import Hex
from misjump.rules.jump.asks import Fate
from misjump.rules.jump.outcomes import Outcome
from misjump.rules.jump.passage import Misdirection
from misjump.rules.jump.result import Result

_ENTRY_KEYS = ("date", "text", "name", "notes", "ship", "jump", "rolls")
_JUMP_KEYS = (
    *("outcome", "from", "to", "actual", "minutes_to_prepare", "hours_in_jump", "fuel_spent"),
    *("emergence", "rolled", "fate", "drive_hits", "decreed", "placed"),
)


def write_entry(entry: LogEntry) -> dict[str, object]:
    return given(
        {
            "date": entry.date.with_time,
            "text": entry.text,
            "name": entry.name,
            "notes": entry.notes,
            "ship": entry.ship,
            "jump": entry.jump and write_result(entry.jump),
            # One block of lines: as a list, years of rolls would take seconds to open.
            "rolls": "\n".join(entry.rolls),
        }
    )


def read_entry(node: Node) -> LogEntry:
    node.only(*_ENTRY_KEYS)
    rolls = node.optional("rolls", Node.text, "").rstrip("\n")
    return LogEntry(
        read_date(node["date"]),
        node.optional("text", Node.text, ""),
        node.optional("name", Node.text, ""),
        node.optional("notes", Node.text, ""),
        node.optional("ship", Node.text, ""),
        node.optional("jump", read_result, None),
        tuple(rolls.split("\n")) if rolls else (),
    )


def write_result(result: Result) -> dict[str, object]:
    return given(
        {
            "outcome": result.outcome,
            "from": write_address(result.origin),
            "to": write_address(result.intended),
            "actual": result.actual and write_address(result.actual),
            "minutes_to_prepare": result.minutes_to_prepare,
            "hours_in_jump": result.hours_in_jump,
            "fuel_spent": result.fuel_spent,
            "emergence": result.emergence,
            "rolled": result.misdirection and _write_misdirection(result.misdirection),
            "fate": result.fate,
            "drive_hits": result.drive_hits,
            "decreed": result.decreed,
            "placed": result.placed,
        }
    )


def read_result(node: Node) -> Result:
    node.only(*_JUMP_KEYS)
    origin = read_address(node["from"])
    outcome = node["outcome"].member(Outcome)
    # Only a disaster can leave the ship nowhere.
    actual = node.get("actual") if outcome is Outcome.DISASTER else node["actual"]
    return Result(
        outcome,
        origin,
        read_address(node["to"], origin),
        read_address(actual, origin) if actual else None,
        node.optional("minutes_to_prepare", read_count, 0),
        node.optional("hours_in_jump", read_count, 0),
        node.optional("fuel_spent", Node.flag, False),
        node.optional("emergence", Node.text, ""),
        node.optional("rolled", _read_misdirection, None),
        node.optional("fate", lambda fate: fate.member(Fate), None),
        node.optional("drive_hits", read_count, 0),
        node.optional("decreed", Node.flag, False),
        node.optional("placed", Node.flag, False),
    )


def write_transit(transit: Transit) -> dict[str, object]:
    return {"stage": transit.stage, "entry": write_entry(transit.entry)}


def read_transit(node: Node) -> Transit:
    entry = read_entry(node.only("stage", "entry")["entry"])
    if entry.jump is None:
        raise node["entry"].error("'jump' is missing")
    return Transit(entry, node["stage"].member(Stage))


def write_notes(notes: Mapping[Hex, Note]) -> list[dict[str, object]]:
    return [
        {**write_place(hex_), "secret": note.is_secret, "text": note.text}
        for hex_, note in sorted(notes.items())
    ]


def read_notes(node: Node) -> dict[Hex, Note]:
    notes: dict[Hex, Note] = {}
    for item in node:
        hex_ = read_place(item.only("sector", "hex", "secret", "text"))
        if hex_ in notes:
            raise item.error(f"hex {hex_.number} already has a note above; join the two")
        notes[hex_] = Note(item["text"].text(), item.optional("secret", Node.flag, True))
    return notes


def _write_misdirection(rolled: Misdirection) -> Inline:
    turn = {} if rolled.turn is None else {"turn": rolled.turn}
    ends = {"from": write_address(rolled.start), "to": write_address(rolled.landing)}
    return Inline({**turn, "parsecs": rolled.parsecs, **ends})


def _read_misdirection(node: Node) -> Misdirection:
    start = read_address(node.only("turn", "parsecs", "from", "to")["from"])
    turn = node.optional("turn", lambda degrees: degrees.integer(-180, 180), None)
    return Misdirection(start, turn, read_count(node["parsecs"]), read_address(node["to"], start))
