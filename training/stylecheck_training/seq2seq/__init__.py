"""The style-robust Transformer of Furumai, Takiguchi and Ariki, for translation and dialogue."""
