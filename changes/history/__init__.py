"""Past changes, and taking them back."""
