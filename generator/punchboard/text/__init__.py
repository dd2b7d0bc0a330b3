"""Fonts, shaping, markup, line breaks and fitting."""
