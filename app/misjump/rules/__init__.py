"""The game itself, as pure values and functions: no Qt, no files, no clock."""
