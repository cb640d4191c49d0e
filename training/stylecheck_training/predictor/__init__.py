"""The sentence-end predictor of Shimoji et al., trained to rank the readings of a verb."""
