"""Each game's coach."""
