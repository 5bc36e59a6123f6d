"""The fast simulator's kernel, with what feeds it and reads it. All of this needs numba."""
