"""Is it a thing of the world, or a heading, label or rules term?"""
