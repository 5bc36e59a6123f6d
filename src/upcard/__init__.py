"""Upcard: networked Blackjack that anyone can host with one command.

The public surface is the command line and the network protocol (docs/protocol.md).
Every module in this package is internal.
"""
