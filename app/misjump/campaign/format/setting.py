"""Where a campaign's sectors and rules are, in the campaign file."""

from pathlib import Path

from misjump.atlas.sources.source import SectorSource
from misjump.campaign.format.values import read_path, read_sector, write_path
from misjump.campaign.rules_choice import RulesChoice
from misjump.files.node import Node
from misjump.files.yaml_writing import given
from misjump.rulebook.rulesets import DEFAULT_RULESET, RULESET_IDS
from misjump.rules.hexes import SUBSECTOR_LETTERS
from misjump.rules.jump.options import CourseEnd, Landing

_STARTER = "starter"


def write_source(source: SectorSource, folder: Path) -> object:
    if source.path is None:
        return _STARTER
    placing = {"milieu": source.milieu, "position": source.position, "subsector": source.subsector}
    return {"path": write_path(source.path, folder), **given(placing)}


def read_source(node: Node, folder: Path) -> SectorSource:
    if isinstance(node.value, str):
        return SectorSource(None if node.text() == _STARTER else read_path(node, folder))
    node.only("path", "milieu", "position", "subsector")
    return SectorSource(
        read_path(node["path"], folder),
        node.optional("milieu", Node.text, None),
        node.optional("position", read_sector, None),
        node.optional("subsector", lambda letter: letter.one_of(SUBSECTOR_LETTERS), None),
    )


def write_rules(choice: RulesChoice, folder: Path) -> dict[str, object]:
    written: dict[str, object] = {
        "ruleset": choice.ruleset if isinstance(choice.ruleset, str) else None,
        "house_rules": write_path(choice.ruleset, folder)
        if isinstance(choice.ruleset, Path)
        else None,
        "rushed": choice.rushed,
        "long_jump": choice.long_jump,
        "measure_from": choice.measure_from,
        "land_at": choice.land_at,
    }
    return {key: value for key, value in written.items() if value is not None}


def read_rules(node: Node, folder: Path) -> RulesChoice:
    node.only("ruleset", "house_rules", "rushed", "long_jump", "measure_from", "land_at")
    house_rules = node.get("house_rules")
    ruleset = node.optional("ruleset", lambda id_: id_.one_of(RULESET_IDS), DEFAULT_RULESET)
    return RulesChoice(
        read_path(house_rules, folder) if house_rules else ruleset,
        node.optional("rushed", Node.flag, None),
        node.optional("long_jump", Node.flag, None),
        node.optional("measure_from", lambda end: end.member(CourseEnd), None),
        node.optional("land_at", lambda landing: landing.member(Landing), None),
    )
