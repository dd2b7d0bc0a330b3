"""Files to a Game, each value with its place."""
