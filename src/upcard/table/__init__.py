"""The table around a game: seats, prompts, clocks and views. It is pure, as the rules are."""
