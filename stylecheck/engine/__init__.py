"""Runs the rules on a document, for the command line, the server and the Python API alike."""
