"""Checks, on real projects, that stylecheck reads their prose and nothing else.

These are for development, need other parsers, and are not part of CI. See docs/results/prose.md.
"""
