"""A template's files, merged, checked and compiled."""
