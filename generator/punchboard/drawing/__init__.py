"""The display list: what a face looks like, whatever will write it."""
