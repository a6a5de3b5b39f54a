"""The address at which other devices can reach this site."""

import os
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString, mark_safe

LISTENING_ON = "SPEEDSITE_LISTENING_ON"
"""How `serve` tells its workers the address that it bound."""
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale")


class Address(NamedTuple):
    url: str

    @property
    def only_here(self) -> bool:
        return _is_this_computer(urlsplit(self.url).hostname or "")

    @property
    def short(self) -> str:
        return self.url.partition("://")[2]

    @property
    def qr_code(self) -> SafeString:
        # A fixed mask spares trying all eight, which is most of the cost of a sheet of cards.
        code = segno.make_qr(self.url, error="m", mask=2)
        return mark_safe(
            code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None)
        )


def reachable_host() -> str:
    bound = ip_address(os.environ.get(LISTENING_ON, "127.0.0.1"))
    if not bound.is_unspecified:
        return f"[{bound}]" if bound.version == 6 else str(bound)
    candidates = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not address.is_private, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := ip_address(ip.ip)).is_loopback or address.is_link_local)
    ]
    return min(candidates, key=lambda one: one[:2])[2] if candidates else "127.0.0.1"


def public_address(request: HttpRequest, path: str) -> Address:
    if settings.PUBLIC_URL:
        return Address(settings.PUBLIC_URL + path)
    host, port = split_domain_port(request.get_host())
    if _is_this_computer(host) and not _is_this_computer(better := reachable_host()):
        host = better
    return Address(f"{request.scheme}://{host}{':' if port else ''}{port}{path}")


def _is_this_computer(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
