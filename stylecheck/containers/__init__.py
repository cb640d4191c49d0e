"""From the bytes of a file to its text, and from edits of that text back to bytes."""
