"""Checks on an export: on its faces, and on its files as they are read back."""
