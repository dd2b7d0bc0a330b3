"""Spaces and the steps between them, and grids drawn in text."""
