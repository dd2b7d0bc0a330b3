"""`punchboard stats`: what the rows of a game say of its balance, with no model and no set-up."""
