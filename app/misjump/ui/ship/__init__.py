"""The Ship panel, its line in the status bar, and the ship editor."""
