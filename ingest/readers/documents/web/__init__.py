"""Web pages, saved sites and e-books."""
