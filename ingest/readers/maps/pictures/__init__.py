"""Maps that are pictures or drawings."""
