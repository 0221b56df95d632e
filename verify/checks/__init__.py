"""One module for each kind of fault that `verify` finds."""
