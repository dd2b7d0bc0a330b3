"""Drawings to PDF, on the object layer of reportlab."""
