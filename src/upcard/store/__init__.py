"""All the SQL, for SQLite and PostgreSQL alike."""
