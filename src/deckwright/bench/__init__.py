"""Benchmarks of the product: their tasks, and how an attempt at one is judged."""
