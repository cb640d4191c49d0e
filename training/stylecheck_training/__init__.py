"""The training stack: corpora, networks, metrics and export. Needs the train extra."""

MODELS = ("predictor", "adnet", "seq2seq")
