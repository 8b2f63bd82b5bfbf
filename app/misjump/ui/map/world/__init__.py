"""The selected hex's card, and the referee's notes."""
