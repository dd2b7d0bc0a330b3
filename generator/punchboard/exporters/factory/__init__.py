"""How a factory makes things: punchboards, wrapped boards and boxes, and their die lines."""
