"""The training stack: corpora, networks, metrics and export. Needs the train extra."""

MODELS = ("predictor", "generator", "adnet", "register", "seq2seq")
