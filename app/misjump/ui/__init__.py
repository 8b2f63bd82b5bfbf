"""The window: one folder for each panel, and no rules."""
