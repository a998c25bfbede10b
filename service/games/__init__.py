"""The registry, each game's plugin, and the kit that they are written with."""
