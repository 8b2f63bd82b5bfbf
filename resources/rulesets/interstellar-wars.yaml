extends: mongoose
name: Interstellar Wars
description: >-
  The article's house rule for an age of cruder drives: 2D6 against 5, and a jump must be
  aimed at a star system.

check:
  target: 5
empty_hexes_allowed: false
