"""What one table has: crew, ships, date, log and plans; its edits; and its file."""
