"""Shares out whatever is costly, so that no one address or account can crowd the others out."""
