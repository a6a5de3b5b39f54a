"""A lean HTTP client on one kept-alive loopback connection, so that timings are the server's."""

import asyncio
import gzip
import html
import re
from itertools import count
from time import perf_counter, time
from urllib.parse import urlencode

from tests.support.autoplayer import View, next_move

BACKGROUND = "HX-Request: true\r\nPage-Language: en\r\n"
# A PostgreSQL database outlasts a run, and an earlier run's action must not pass for a lost one.
_ids = count(int(time()) * 10**6)


class Wire:
    def __init__(self, server):
        self.port, self.cookies, self.streams = server.port, {}, None

    async def send(self, method, address, form=None, headers=""):
        if not self.streams or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        body = urlencode(form or {}, doseq=True)
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        request = (
            f"{method} {address} HTTP/1.1\r\nHost: bench.test\r\nOrigin: http://bench.test\r\n"
            f"Accept-Encoding: gzip\r\nCookie: {cookies}\r\n{headers}"
            f"Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        )
        start = perf_counter()
        writer.write(request.encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        head = re.sub(r"\n[\w-]+:", lambda name: name[0].lower(), head)
        length = re.search(r"content-length: (\d+)", head)
        content = await reader.readexactly(int(length[1]) if length else 0)
        self.ms, self.bytes, self.status = (
            (perf_counter() - start) * 1000,
            len(content),
            int(head[9:12]),
        )
        self.cookies.update(re.findall(r"set-cookie: +([\w-]+)=([^;]*)", head))
        self.location = re.search(r"(?:location: (\S+))|$", head)[1]
        self.html = (gzip.decompress(content) if "content-encoding" in head else content).decode()
        return self

    async def get(self, address):
        await self.send("GET", address)
        return await self.get(self.location) if self.status == 302 else self

    async def submit(self, address, **form):
        return await self.send(
            "POST", address, {"csrfmiddlewaretoken": self.cookies["csrftoken"], **form}
        )

    async def act(self, **fields):
        self.action_id = f"b{next(_ids)}"
        form = {"ticket": self.find('name="ticket" value="(.*?)"'), "action-id": self.action_id}
        address = self.find('(?s)id="board".*?<form[^>]* action="(.*?)"')
        return await self.send("POST", address, form | fields, BACKGROUND)

    def find(self, pattern):
        found = re.search(pattern, self.html)
        return found and html.unescape(found[1])

    def link(self, action):
        return self.find(f'href="([^"]*)" data-action="{action}"')

    @property
    def state(self):
        return self.find('data-state="(.*?)"')

    def cards(self, zone):
        start = self.html.index(f'data-zone="{zone}"')
        end = self.html.find("data-zone=", start + 1)
        return re.findall(r'data-card="(\w\w)"', self.html[start:end])

    def move(self):
        """The autoplayer's move, or a look at what North has done. Parsing the HTML would cost
        more than the request, so this reads only tables with a card on every centre pile.
        """
        actions = re.findall(r'data-action="(.*?)"', self.html)
        return next_move(View(self.cards("hand"), self.cards("centre"), actions)) or {"do": "tick"}

    def close(self):
        if self.streams:
            self.streams[1].close()
            self.streams = None
