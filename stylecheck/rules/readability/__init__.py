"""Rules that find sentences which are correct but hard to read."""
