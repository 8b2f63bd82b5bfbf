"""The selected hex, in words."""
