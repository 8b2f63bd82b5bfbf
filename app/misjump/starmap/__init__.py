"""Paints an atlas and its overlays on any QPainter. No widgets."""
