"""The widgets of a VirtualTabletop.io room, and the file that holds them."""
