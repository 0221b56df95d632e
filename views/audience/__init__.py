"""The world as the game master or the players may see it."""
