"""Pieces to sheets, as pure geometry."""
