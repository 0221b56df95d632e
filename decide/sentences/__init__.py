"""What a sentence is worth to a thing: whether it says what it is, matters, and can be read alone."""
