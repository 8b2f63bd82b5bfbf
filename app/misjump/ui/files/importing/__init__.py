"""The one way in: files that are dropped or chosen, and text that is pasted or typed."""
