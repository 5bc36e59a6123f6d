"""Measurements and trials. Run one from the repository root: `python -m benchmarks.moves`."""
