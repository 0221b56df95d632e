"""Writes a Plan to disk, whole or not at all."""
