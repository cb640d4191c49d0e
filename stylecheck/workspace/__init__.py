"""A project on disk: its configuration, its baseline, and running a job over its files."""
