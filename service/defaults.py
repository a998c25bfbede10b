"""The seconds that an operator can change. It imports nothing, so that `kataribe --help` stays quick."""

CLIENT_TIMEOUT = 30.0
BOT_DELAY = 2
HOST_IDLE = 600.0
REMIND_AFTER = 86_400
