"""The objects of a Tabletop Simulator save, and their images."""
