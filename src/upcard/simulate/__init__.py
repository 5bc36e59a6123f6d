"""Simulations, which play many rounds to measure what the coach computes."""
