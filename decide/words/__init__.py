"""Words and sentences, as the other questions need them."""
