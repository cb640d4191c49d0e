"""Times the real commands. Run `make bench DOCS=folder`."""
