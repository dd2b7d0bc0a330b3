"""What a model is written with."""
