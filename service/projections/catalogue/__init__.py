"""The public listing and its search index, both derived from the log."""
