"""What one build keeps for the next, so that it draws and writes only what has changed."""
