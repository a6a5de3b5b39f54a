"""The site stops with its terminal, and its workers with it, so that none keeps the port."""

import multiprocessing
import os
import pkgutil
import signal
import sys
import threading
from typing import Any

from granian.server.common import AbstractServer


def serve_until_stopped(server: AbstractServer[Any]) -> None:
    if sys.platform != "win32":
        # Granian takes a hang-up to mean "reload", even under nohup.
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        on_hang_up = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, on_hang_up))
    server.serve(target_loader=_load_in_worker)


def _load_in_worker(target: str) -> Any:
    threading.Thread(target=_end_with_parent, name="end-with-parent", daemon=True).start()
    return pkgutil.resolve_name(target)


def _end_with_parent() -> None:
    """Ending at once loses nothing: a move is answered only after it is saved."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
