"""What a game's wording, story and bots are written with."""
