"""What friends add to a table: bots, a host, matches and chat."""
