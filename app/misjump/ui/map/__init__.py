"""The starmap as a widget, and the panel that holds it."""
