"""The grammar that writes a sentence in another style."""
