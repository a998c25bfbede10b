"""Follows another site's change feed, and keeps a copy of its public stories."""
