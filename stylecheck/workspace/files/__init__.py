"""Between the disk and text: finding documents, reading them, and changing only what is meant."""
