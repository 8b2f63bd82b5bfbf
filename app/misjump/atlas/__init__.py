"""What space holds: worlds, sectors, and the files that describe them."""
