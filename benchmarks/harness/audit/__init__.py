"""Players that keep their own account of a table, against which the server's is checked."""
