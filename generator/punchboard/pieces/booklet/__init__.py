"""Rule books: Markdown, flowed over pages."""
