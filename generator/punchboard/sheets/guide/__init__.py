"""The pages that open a game of several components, and say how to make it."""
