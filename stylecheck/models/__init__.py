"""The trained models at run time, and their weights. They load on first use, without torch."""
