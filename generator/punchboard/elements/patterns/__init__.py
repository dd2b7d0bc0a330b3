"""Elements that draw themselves from a seed: the same seed gives the same picture."""
