"""Checking a proof of the deal that the page saved, with no server."""
