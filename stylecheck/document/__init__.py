"""A text as the rules see it: tagged sentences with their words, and the comments among them."""
