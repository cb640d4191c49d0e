"""Where a sentence starts and stops, and which style it is in."""
