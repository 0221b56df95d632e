"""Which type a thing is."""
