"""The live page: a game drawn again at every save, and shown in a browser."""
