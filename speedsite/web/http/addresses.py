"""The address at which other devices can reach this site."""

import os
import re
from ipaddress import ip_address, ip_interface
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
# Linux and macOS give an adapter a short name, and Windows a description.
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|lx[cd]br|cni|vmnet|vbox|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|hyper-v|vmware|parallels|wireguard|wintun|tailscale|zerotier|vpn|tunnel"
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11")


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
        (_doubts(adapter.nice_name.lower(), f"{ip.ip}/{ip.network_prefix}"), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := ip_address(ip.ip)).is_loopback or address.is_link_local)
    ]
    return min(candidates, key=lambda one: one[0])[1] if candidates else "127.0.0.1"


def _doubts(adapter_name: str, cidr: str) -> tuple[bool, ...]:
    """Signs that a classroom's tablets are not on this network, the surest first."""
    address = ip_interface(cidr)
    # A computer takes the first address of a network that it made itself, and a tunnel has one.
    is_own_network = int(address) <= int(address.network.network_address) + 1
    return (
        bool(_VIRTUAL.search(adapter_name)),
        is_own_network,
        not address.ip.is_private,
        not _WIRELESS.search(adapter_name),
    )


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
