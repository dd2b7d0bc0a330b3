"""What a game is made of: components, pieces, values, lengths and located problems. No I/O."""
