"""The Misjumps tab: where a misjump would land, and those that the referee has prepared."""
