"""Drawings to PDF, SVG and PNG."""
