"""The rules of the games. No I/O, clock or randomness of its own."""
