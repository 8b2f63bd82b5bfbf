"""Readers for the files that sectors come in. Each takes text, and knows a format by content."""
