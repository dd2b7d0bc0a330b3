"""Things that fold: their nets, and a template drawn on each panel."""
