"""Checks on what the content says: its fields and its rules."""
