"""What every table says and takes, whatever its game."""

from service.games.kit.files import GameFiles

FILES = GameFiles(__name__)
