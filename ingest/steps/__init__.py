"""The steps that take one source from files to Candidates."""
