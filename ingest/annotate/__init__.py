"""Writes on each Document what was decided of it: its title, role, secrecy and parent."""
