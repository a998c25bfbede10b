"""The public listing, its search index and its change feed."""
