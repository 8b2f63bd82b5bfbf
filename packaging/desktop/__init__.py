"""The parts of the desktop build."""
