"""A world's import rules, corrections and type templates."""
