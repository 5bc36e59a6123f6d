"""Everything that can be asked of a table, by subject. `decide` runs these commands."""
