"""What the sections mean: materials, shapes, cells, sources and tallies."""
