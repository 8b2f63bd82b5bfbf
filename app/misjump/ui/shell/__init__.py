"""The main window: its bar and rail, menus, search, the welcome and help."""
