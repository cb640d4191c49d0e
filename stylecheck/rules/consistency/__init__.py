"""Rules that hold a document to one way of writing each word and mark."""
