"""Changes to the YAML and CSV files of a game, made by splicing their text."""
