"""Exact chances: of cards drawn, dice rolled and pieces moved."""
