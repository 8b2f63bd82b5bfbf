"""The referee's own worlds and sectors."""
