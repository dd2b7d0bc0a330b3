"""Loading a model and playing its games, in worker processes."""
