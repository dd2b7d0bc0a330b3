"""`punchboard tune`: a search among settings for those that meet a designer's aims."""
