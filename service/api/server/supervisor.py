"""uvicorn's supervisor starts the workers and obeys signals. Only the check of their health is ours.

uvicorn's check is answered by a thread, so it misses a loop that hangs. It also gives a start no more time than a
hang, and starts a worker that raises again and again.
"""

import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

from uvicorn import Config
from uvicorn.supervisors.multiprocess import Multiprocess, Process

from service.api.server.logs import logger
from service.api.server.metrics import forget_process

SILENCE = 30  # seconds after which a worker that has been serving is taken for hung


class Supervisor(Multiprocess):
    def __init__(self, config: Config, listener: socket.socket) -> None:
        super().__init__(config, [listener])
        self._beats, sender = multiprocessing.Pipe(duplex=False)
        self._silence: WeakKeyDictionary[object, int] = WeakKeyDictionary()  # of each process that has served
        config.callback_notify = partial(_beat, sender.send)
        config.timeout_notify = -sys.maxsize  # uvicorn spaces the calls by the wall clock, which can be set back
        # In a thread, because uvicorn waits without limit for a worker that it retires.
        threading.Thread(target=self._kill_the_hung, daemon=True).start()

    def keep_subprocess_alive(self) -> None:
        for index, worker in enumerate(self.processes):
            if worker.exitcode is None:
                continue
            fields = {"pid": worker.pid, "exit_code": worker.exitcode}
            if worker.exitcode > 0 and worker.process not in self._silence:
                logger.error("a worker failed to start", extra={"fields": fields})
                sys.exit(1)
            logger.warning("a worker ended, and is replaced", extra={"fields": fields})
            forget_process(worker.pid)
            self.processes[index] = Process(self.config, self.sockets)
            self.processes[index].start()

    def _kill_the_hung(self) -> None:
        while True:
            time.sleep(1)  # counted, and not read off a clock, so that pausing the whole server kills no worker
            heard = set()
            while self._beats.poll():
                heard.add(self._beats.recv())
            for process in multiprocessing.active_children():
                if process.pid in heard:
                    self._silence[process] = 0
                elif process in self._silence:
                    self._silence[process] += 1
                if self._silence.get(process, 0) > SILENCE:
                    logger.warning("a worker hangs, and is killed", extra={"fields": {"pid": process.pid}})
                    forget_process(process.pid)
                    process.kill()


async def _beat(send: Callable[[int], None]) -> None:
    """A worker's loop calls this every second."""
    try:
        send(os.getpid())
    except OSError:  # a worker that outlived a killed parent would keep the port from the next server
        signal.raise_signal(signal.SIGTERM)
