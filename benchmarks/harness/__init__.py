"""What the benchmarks share: a client, bots, loads, servers and reports."""
