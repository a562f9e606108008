"""Where the cells are, found by sampling points."""
