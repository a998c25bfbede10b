"""What every game's plugin is built from, and the commands that every table has."""
