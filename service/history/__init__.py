"""Where the log meets the rules: events into records, and records into a folded state."""
