"""What every game shares: seats, the lobby, lines, words and perspectives."""
