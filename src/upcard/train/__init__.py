"""The Train section's drills. Every question is dealt by the rules and answered by the coach."""
