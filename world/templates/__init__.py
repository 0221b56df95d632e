"""Type templates: what each kind of chunk may hold."""
