"""From a sentence to a verified particle-physics simulation."""
