"""The widget that shows a starmap, wherever one is shown."""
