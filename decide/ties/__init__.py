"""Which things a text names, where its author made no link."""
