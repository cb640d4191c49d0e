"""Rules that hold a document to one style and one level of formality."""
