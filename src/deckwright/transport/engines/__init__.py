"""Running an approved deck on the engine that its plan names."""
