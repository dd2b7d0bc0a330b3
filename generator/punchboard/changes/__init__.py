"""Two versions of a game compared, and the reprint that turns one into the other."""
