"""How long a teacher's command takes to reach 200 screens, each waiting as its script does."""

import asyncio
import os
from pathlib import Path
from time import perf_counter

from tests.bench.report import percentile, table
from tests.bench.sites import new_site
from tests.bench.wire import BACKGROUND, Wire

PUPILS, REPEATS, PATIENCE_SECONDS = 200, 2, 240
LESSON = "/learn/aces/"
COMMANDS = {
    "Eyes up": "eyes-up",
    "Carry on": "carry-on",
    "Send everyone to…": f"here {LESSON}",
    "Pair everyone": "pair",
    "Class sprint": "sprint",
    "Own pace": "own-pace",
}


def run():
    with new_site() as server:
        rows = asyncio.run(asyncio.wait_for(_lesson(server), PATIENCE_SECONDS))
    heads = ["Half have heard, ms", "All have heard, ms", "All have their new page, ms"]
    heads.append("Server's CPU until all have heard, ms")
    table([f"Command to {PUPILS} screens, the slowest of {REPEATS}", *heads], rows)


async def _lesson(server):
    teacher = await Wire(server).get("/teach/new/")
    await teacher.submit("/teach/new/", title="Bench", audience="new", item=[LESSON])
    page = teacher.location
    link = f"/c/{page.split('/')[-2]}/"
    await teacher.submit(f"{page}room/")
    screens = [await _join(Wire(server), link) for _pupil in range(PUPILS)]
    times = {name: [] for name in COMMANDS}
    for _repeat in range(REPEATS):
        for name, command in COMMANDS.items():
            hearing = [asyncio.create_task(_hear(screen)) for screen in screens]
            arriving = asyncio.gather(*map(_obey, screens, hearing))
            await asyncio.sleep(0.5)
            pressed, cpu = perf_counter(), _cpu_ms(server)
            await teacher.submit(f"{page}lead/", do=command)
            heard = await asyncio.gather(*hearing)
            cpu, arrived = _cpu_ms(server) - cpu, await arriving
            assert min(heard) > pressed
            assert all(("data-covered" in one.html) == (name == "Eyes up") for one in screens)
            moments = (percentile(heard, 0.5), max(heard), max(arrived))
            times[name].append([*(round(1000 * (moment - pressed)) for moment in moments), cpu])
    for wire in (teacher, *screens):
        wire.close()
    return [(name, *map(max, zip(*found, strict=True))) for name, found in times.items()]


async def _join(screen, link):
    await screen.get(link)
    await screen.submit(f"{link}join/")
    await screen.get(link)
    return await _ask(screen)


async def _ask(screen):
    return await screen.send("POST", screen.find('id="orders".*?data-news="(.*?)"'), {}, BACKGROUND)


async def _hear(screen):
    await _ask(screen)
    return perf_counter()


async def _obey(screen, hearing):
    await hearing
    if go := screen.find('data-go="(.*?)"'):
        assert (await screen.get(go)).state == "ready" or screen.state == "playing"
    return perf_counter()


def _cpu_ms(server):
    """Of all its workers together. Unlike the other figures, it leaves out waiting for a core."""
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2] for pid in server.workers())
    ticks = sum(int(field) for stat in stats for field in stat.split()[11:13])
    return 1000 * ticks // os.sysconf("SC_CLK_TCK")
