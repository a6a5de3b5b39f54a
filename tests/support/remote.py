"""Lets a Player talk to real servers over HTTP, each request to the next server in turn."""

import socket
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from itertools import cycle
from types import SimpleNamespace
from urllib.parse import urlencode

from tests.support.player import Player


class RemoteClient:
    def __init__(self, *servers, headers=None):
        self.ports = cycle([server.port for server in servers])
        self.cookies = SimpleCookie()
        self.headers = headers or {"Host": "speed.test", "Origin": "http://speed.test"}

    def get(self, url, follow=False):
        response = self._send("GET", url)
        return (
            self.get(response.url, follow) if follow and response.status_code == 302 else response
        )

    def post(self, url, form=(), headers=None):
        if "csrftoken" in self.cookies:
            form = {"csrfmiddlewaretoken": self.cookies["csrftoken"].value, **dict(form)}
        headers = {"Content-Type": "application/x-www-form-urlencoded", **(headers or {})}
        return self._send("POST", url, urlencode(form, doseq=True), headers)

    def _send(self, method, url, body=None, headers=None):
        cookies = "; ".join(f"{name}={morsel.value}" for name, morsel in self.cookies.items())
        connection = HTTPConnection("127.0.0.1", next(self.ports), timeout=30)
        connection.request(
            method, url, body, {**self.headers, "Cookie": cookies, **(headers or {})}
        )
        response = connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        content = response.read()
        connection.close()
        return SimpleNamespace(
            status_code=response.status,
            content=content,
            headers=response.headers,
            url=response.headers["Location"],
        )


def remote(url, *servers, **options):
    return Player(url, RemoteClient(*servers, **options))


def begin_request(server, line, headers="", body=""):
    """Sent exactly as written, in UTF-8."""
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    connection.sendall(f"{line} HTTP/1.1\r\nHost: speed.test\r\n{headers}\r\n{body}".encode())
    return closing(connection)


def status_of(connection):
    return int(connection.recv(4096).split()[1])
