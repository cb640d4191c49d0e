"""One folder for each group of rules, and in it one module with a `RULE` for each rule."""
