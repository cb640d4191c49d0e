"""What every layer shares: edits, positions, errors and memoised results."""
