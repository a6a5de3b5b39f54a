import os
import socket
import sys
from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server

from speedsite.management.lifetime import serve_until_stopped
from speedsite.management.schedule import disconnect, repeat_command
from speedsite.management.served import note_database
from speedsite.web.http.addresses import LISTENING_ON, reachable_host

# Each browser holds up to six.
CONNECTIONS = 8192
KILL_AFTER_SECONDS = 5


class Command(BaseCommand):
    help = "Bring the database and static files up to date, then serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=min(os.cpu_count() or 1, 4))

    def handle(self, *args: str, host: str, port: int, workers: int, **options: Any) -> None:
        if settings.DEBUG:
            raise CommandError("debugging shows secrets, so it is for `runserver` only")
        if workers < 1:
            raise CommandError("--workers must be 1 or more")
        address = _free_address(host, port)
        call_command("migrate", verbosity=0, interactive=False)
        call_command("collectstatic", verbosity=0, interactive=False)
        note_database()
        disconnect()
        _allow_many_connections()
        os.environ[LISTENING_ON] = address
        server = Server(
            "speedsite.asgi:application",
            address=address,
            port=port,
            interface=Interfaces.ASGI,
            workers=workers,
            websockets=False,
            backlog=CONNECTIONS,
            backpressure=CONNECTIONS,
            respawn_failed_workers=True,
            workers_kill_timeout=KILL_AFTER_SECONDS,
            log_level=LogLevels.error,
        )
        url = settings.PUBLIC_URL or f"http://{reachable_host()}:{port}"
        serve_until_stopped(server, when_ready=lambda: self._begin(url))

    def _begin(self, url: str) -> None:
        self.stdout.write(f"Speed is at {url}/ (data in {settings.DATA_DIR}; Ctrl+C stops it)")
        self.stdout.flush()
        repeat_command("expire", every=timedelta(hours=6))


def _allow_many_connections() -> None:
    """The usual limit of 1,024 open files is less than one school's browsers."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        ceiling = CONNECTIONS if hard == resource.RLIM_INFINITY else min(hard, CONNECTIONS)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, ceiling), hard))


def _free_address(host: str, port: int) -> str:
    """Granian would quietly share a port with another copy of the site, so try it first."""
    if port not in range(1, 65536):
        raise CommandError("--port must be from 1 to 65535")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        reason = error.strerror.partition(" (")[0] if error.strerror else error
        raise CommandError(
            f"cannot listen on {host} port {port}: {reason}; choose another --host or --port"
        ) from None
