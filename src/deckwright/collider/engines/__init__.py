"""The stages that run a program on a point."""
