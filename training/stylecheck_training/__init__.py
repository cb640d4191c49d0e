"""The training stack: corpora, networks, metrics and export. Needs the train extra."""
