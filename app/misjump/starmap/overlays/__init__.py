"""What is drawn over the map: a selection, a range, a jump."""
