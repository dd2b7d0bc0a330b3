"""Icons, pictures and SVG art, brought into the display list."""
