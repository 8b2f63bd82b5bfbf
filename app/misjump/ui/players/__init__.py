"""The second window, which shows only what the crew knows."""
