"""Trains the models that `decide/` ships. It is no part of the installed package; see `docs/development/model.md`."""
