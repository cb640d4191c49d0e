"""Text to learn from: reading sources, and splitting their sentences."""
