"""The card games. They are pure: they do no I/O, and read no clock or global randomness."""
