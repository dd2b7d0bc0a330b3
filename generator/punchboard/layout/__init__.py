"""A template, a piece and a bleed to a drawing."""
