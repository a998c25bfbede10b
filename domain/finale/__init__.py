"""終幕対応: a Problem, the Facts beneath it, and cards to learn whether it is solved."""
