"""Pictures of the finished game, and a page of all its pieces."""
