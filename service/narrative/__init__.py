"""A session as a story: one model, and a small renderer for each format."""
