"""The games and the table they are played at. Pure: no I/O, clock or global randomness."""
