"""The Help menu: the manual, the keyboard shortcuts and About."""
