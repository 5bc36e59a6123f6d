"""Exact best play for every game, computed from what a player can see."""
