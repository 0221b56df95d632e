"""What the wiki and the exports share: their contents, pictures and output folder."""
