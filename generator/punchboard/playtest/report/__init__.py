"""Played games to figures, and those to a table, JSON and a page."""
