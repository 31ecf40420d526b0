"""Where a server can be reached, and which names it answers to."""

from __future__ import annotations

import ipaddress
import socket
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from cardengine.frontend import CardEngineError

# Reserved for documentation, so no real host is named.
_ELSEWHERE = ("192.0.2.1", 9)


class Address(NamedTuple):
    url: str
    """What to open, or to give to friends."""
    shared: bool
    """Whether other machines can reach it."""
    names: frozenset[str]

    def answers_to(self, host: str) -> bool:
        """Whether a Host header is ours. A stranger's name that points here is DNS rebinding,
        which cannot be done with a bare IP address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        return name in self.names or (_ip(name) is not None and (self.shared or is_loopback(name)))

    def is_own_page(self, origin: str, host: str) -> bool:
        return origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}", self.url)


def address_of(host: str, port: int, url: str | None = None) -> Address:
    names = {"localhost", host.lower()}
    if not is_loopback(host):
        machine = socket.gethostname().lower()
        names |= {machine, f"{machine}.local"}
    if url is not None:
        origin, name = _origin(url)
        return Address(origin, True, frozenset({*names, name}))
    ip = _ip(host)
    shown = network_address() if ip and ip.is_unspecified else host
    shown = f"[{shown}]" if ":" in shown else shown
    return Address(f"http://{shown}:{port}", not is_loopback(host), frozenset(names))


def network_address() -> str:
    """This machine on its network. Connecting a datagram socket picks a route and sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    return socket.gethostname()


def is_loopback(host: str) -> bool:
    ip = _ip(host)
    return ip.is_loopback if ip else host.lower() == "localhost"


def _ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _origin(url: str) -> tuple[str, str]:
    with suppress(ValueError):
        parts = urlsplit(url.lower())
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
            return f"{parts.scheme}://{parts.netloc}", parts.hostname
    raise CardEngineError(
        "--url is an address without a path, as in https://cards.example", "usage"
    )
