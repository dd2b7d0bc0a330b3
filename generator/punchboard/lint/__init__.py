"""Checks on drawings, for what would disappoint in print."""
