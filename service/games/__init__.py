"""How each game meets the outside: schemas, wording and one row per command."""
