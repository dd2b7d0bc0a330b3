"""The elements of a template, one kind or family to a module."""
