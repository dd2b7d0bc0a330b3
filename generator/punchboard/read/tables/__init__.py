"""Tables as people save them, to located records."""
