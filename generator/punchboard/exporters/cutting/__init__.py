"""Paths for a cutting machine."""
