"""An SVG drawing as a template: its fields become elements, and the rest stays art."""
