"""The arithmetic of a hand against a dealer. It knows card values, and nothing of views."""
