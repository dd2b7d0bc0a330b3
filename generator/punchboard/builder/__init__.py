"""Check a game, draw it, and replace its output safely."""
