"""Reads the YAML of power, air and being stranded."""

from dataclasses import replace
from functools import cache

from misjump.files.bundled import bundled
from misjump.files.converter import Converter
from misjump.files.yamlfile import read_yaml
from misjump.rulebook.jump_rules import FORMS
from misjump.rulebook.presets import load_presets
from misjump.rules.upkeep import UpkeepRules


@cache
def load_upkeep_rules() -> UpkeepRules:
    figures = read_yaml(bundled("resources", "ships", "upkeep.yaml"))
    rules = Converter(FORMS).read(UpkeepRules, figures)
    return replace(rules, designs=tuple(preset.ship for preset in load_presets()))
