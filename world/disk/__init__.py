"""A world's files: listing, loading and caching them."""
