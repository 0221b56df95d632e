"""Files as they arrive: folders, archives, encodings and containers."""
