"""Writing: sessions, seats, commands and erasure."""
