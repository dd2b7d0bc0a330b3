"""One module for each target, with a `TARGET`. Its numbers and steps are in YAML beside it."""
