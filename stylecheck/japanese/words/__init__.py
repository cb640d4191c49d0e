"""Words, their grammar and their conjugation."""
