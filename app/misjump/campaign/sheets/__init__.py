"""Characters as referees write them down: typed lines, and spreadsheets."""
