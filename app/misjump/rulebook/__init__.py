"""Reads and checks the YAML rulesets and house rules."""
