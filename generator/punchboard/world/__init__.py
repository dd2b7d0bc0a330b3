"""All that drawing may read from outside a template, tracked so that results can be reused."""
