"""Reads the YAML of fuel's prices and times."""

from functools import cache

from misjump.files.bundled import bundled
from misjump.files.converter import Converter
from misjump.files.yamlfile import read_yaml
from misjump.rulebook.jump_rules import FORMS
from misjump.rules.fuel import FuelRules


@cache
def load_fuel_rules() -> FuelRules:
    return Converter(FORMS).read(FuelRules, read_yaml(bundled("resources", "ships", "fuel.yaml")))
