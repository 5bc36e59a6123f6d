"""What clients and the passing of time do to tables."""
