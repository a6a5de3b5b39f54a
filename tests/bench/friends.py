"""How long a card takes to reach a friend: from sending the move to reading their new board."""

import asyncio
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from types import SimpleNamespace

from tests.bench.load import allow_many_connections
from tests.bench.report import STOLEN, percentile, steal_meter, table
from tests.bench.sites import new_site
from tests.bench.wire import BACKGROUND, Wire
from tests.support.server import Server, free_port

TABLES = int(os.environ.get("PAIRS", "250"))
SECONDS = int(os.environ.get("SECONDS_EACH", "60"))


class Seat:
    """Like a page, it has one connection for moves and one that waits for news."""

    def __init__(self, server):
        self.moves, self.news = Wire(server), Wire(server)
        self.news.cookies = self.moves.cookies
        self.sent = {}

    @property
    def latest(self):
        """The board that the page would be showing."""
        return max(self.news, self.moves, key=lambda one: int(one.find(r'value="r(\d+)"')))

    async def listen(self, friend, waits):
        while (shown := self.latest).state != "over":
            form = {
                "ticket": shown.find('name="ticket" value="(.*?)"'),
                "since": shown.find('data-length="(.*?)"'),
            }
            await self.news.send("POST", shown.find('data-news="(.*?)"'), form, BACKGROUND)
            for card in friend.sent.keys() & self.news.cards("centre"):
                waits.append((perf_counter() - friend.sent.pop(card)) * 1000)

    async def play(self, end, errors):
        rng, move = Random(), {"do": "start"}
        while self.latest.state != "over" and perf_counter() < end:
            if "card" in move:
                self.sent[move["card"]] = perf_counter()
            await self.moves.act(**move, looked=self.latest.find('data-length="(.*?)"'))
            if self.moves.status != 200:
                errors.append(self.moves.status)
                return
            if move.get("card") not in self.moves.cards("centre"):
                self.sent.pop(move.get("card"), None)
            await asyncio.sleep(rng.uniform(0.7, 1.3))
            self.sent.clear()
            move = self.latest.move()


async def pair(servers, delay, end, waits, errors):
    """Two friends who play round after round, at about a request a second each."""
    await asyncio.sleep(delay)
    host, guest = seats = Seat(servers[0]), Seat(servers[-1])
    await host.moves.get("/friend/")
    address = (await host.moves.submit("/friend/")).location
    await guest.moves.get(address)
    await guest.moves.submit(address)
    while perf_counter() < end and not errors:
        for seat in seats:
            await seat.moves.get(address)
            seat.news.html = seat.moves.html
        listening = [
            asyncio.create_task(seat.listen(friend, waits))
            for seat, friend in (seats, (guest, host))
        ]
        await asyncio.gather(*(seat.play(end, errors) for seat in seats))
        address = host.latest.link("next")
        for task, seat in zip(listening, seats, strict=True):
            task.cancel()
            seat.news.close()
    for seat in seats:
        seat.moves.close()


async def measure(servers, tables=TABLES, seconds=SECONDS):
    waits, errors, end, rng = [], [], perf_counter() + seconds, Random()
    stolen = steal_meter()
    await asyncio.gather(
        *(pair(servers, rng.uniform(0, 5), end, waits, errors) for _table in range(tables))
    )
    # On an overloaded site the rounds pause for lost touch, and no card may be played at all.
    spread = (percentile(waits, share) if waits else "-" for share in (0.5, 0.95, 0.99))
    return len(waits), *spread, len(errors), stolen()


@contextmanager
def nginx(server):
    """The manual's own `location` block, without TLS."""
    manual = (Path(__file__).parents[2] / "docs/deployment.md").read_text()
    location = re.search(r"(?s)location / \{.*?\}", manual)[0].replace("8000", str(server.port))
    port = free_port()
    with TemporaryDirectory() as folder:
        settings = Path(folder, "nginx.conf")
        settings.write_text(
            f"daemon off; pid {folder}/pid; error_log stderr; worker_rlimit_nofile 16384;"
            f"events {{ worker_connections 8192; }}"
            f"http {{ access_log off; server {{ listen 127.0.0.1:{port}; {location} }} }}"
        )
        with subprocess.Popen(["nginx", "-c", settings]) as process:
            try:
                sleep(1)
                yield SimpleNamespace(port=port)
            finally:
                process.terminate()


def run():
    allow_many_connections()
    with new_site() as server:
        rows = [("Direct", *asyncio.run(measure([server])))]
    if shutil.which("nginx"):
        with new_site() as server, nginx(server) as proxy:
            rows.append(("Through nginx", *asyncio.run(measure([proxy]))))
    if url := os.environ.get("BENCH_POSTGRESQL_URL"):
        shared = {"DATABASE_URL": url, "SECRET_KEY": "the same on both"}
        with (
            TemporaryDirectory() as folder,
            Server(f"{folder}/one", "--workers", "1", **shared) as one,
            Server(f"{folder}/two", "--workers", "1", **shared) as two,
        ):
            rows.append(("Two servers on PostgreSQL", *asyncio.run(measure([one, two]))))
    table((f"{TABLES} pairs", "Cards", "p50 ms", "p95 ms", "p99 ms", "Errors", STOLEN), rows)
