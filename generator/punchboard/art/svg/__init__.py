"""SVG files as their authors saw them: a document, its cascade, and a display list of it."""
