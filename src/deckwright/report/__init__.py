"""The result of a study, as people read it."""
