"""The Log place: the campaign as a timeline."""
