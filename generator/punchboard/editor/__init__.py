"""`punchboard edit`: the preview's page, with changes written back into the game's own files."""
