"""The roster, the jump stations, and the dialogs that make and edit characters."""
