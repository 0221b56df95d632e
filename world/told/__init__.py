"""What the players were told of each chunk, in the words that they were given."""
