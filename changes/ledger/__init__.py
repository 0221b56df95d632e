"""The sources that a world remembers, and what each has claimed."""
