"""Pieces on paper: each imposed page as a drawing, with its marks, labels and instructions."""
