"""The card that a table gets when it names no template."""
