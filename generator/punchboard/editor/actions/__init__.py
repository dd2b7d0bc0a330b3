"""What the page can do to a game. Each action reads an order, and writes into a draft."""
