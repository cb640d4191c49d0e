"""Rules that find what is wrong in any style: grammar, typing and misused words."""
