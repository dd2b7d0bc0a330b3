"""A game as the files that a vendor, a cutting machine or a virtual table asks for."""
