"""Japanese grammar: sentences, morphology, endings and conjugation."""
