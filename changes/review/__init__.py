"""Doubts and faults, and the changes that settle them."""
