"""The sandboxed language of templates, rules and rule books."""
