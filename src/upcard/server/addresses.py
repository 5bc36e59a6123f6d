"""Where other devices can reach this server. Read from the interfaces; nothing is sent."""

from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")


def is_local(host: str) -> bool:
    """Whether this name or address means "this machine" to whoever uses it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_origin(host: str, port: int) -> str | None:
    """The address for other devices when listening on `host`, if they can reach it at all."""
    if host in ("0.0.0.0", "::"):
        found = best_address(
            (adapter.nice_name, ip.ip)
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        )
        return origin(found, port) if found else None
    return None if is_local(host) else origin(host, port)


def best_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of named IPv4 addresses, the likeliest to be on the home network."""

    def unlikelihood(interface: tuple[str, IPv4Address]) -> tuple[bool, bool, bool]:
        name, address = interface
        is_virtual = name.lower().startswith(_VIRTUAL) or "virtual" in name.lower()
        return is_virtual, not address.is_private, not str(address).startswith("192.168.")

    parsed = ((name, IPv4Address(address)) for name, address in interfaces)
    usable = [(name, a) for name, a in parsed if not a.is_loopback and not a.is_link_local]
    return str(min(usable, key=unlikelihood)[1]) if usable else None
