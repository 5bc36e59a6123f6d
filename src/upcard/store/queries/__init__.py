"""The queries, by the database table that they are about."""
