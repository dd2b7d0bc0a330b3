"""Content that does not show in full."""
