"""Refusals, validation and names: what every other layer needs, and no card rule."""
