"""Pictures and text to give away, with or without a window."""
