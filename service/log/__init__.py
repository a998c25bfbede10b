"""The append-only log. It knows no game."""
