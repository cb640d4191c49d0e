"""The language server: documents, positions, diagnostics and code actions."""
