"""The campaign file, section by section. What a release has written must open for ever."""
