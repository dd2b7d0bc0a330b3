"""What the targets that are seen on a screen have in common."""
