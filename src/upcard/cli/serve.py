"""`upcard serve`."""

import ipaddress
import logging
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import segno
from typer import Option

from upcard.cli.admin.terminal import say
from upcard.cli.database import DatabaseOption, database_url
from upcard.common.refusals import Invalid, quoted
from upcard.server.addresses import origin, public_origin
from upcard.server.settings import Settings

if TYPE_CHECKING:
    from upcard.server.run import Server


def serve(
    host: Annotated[
        str, Option(envvar="UPCARD_HOST", help="Use 0.0.0.0 to let other devices in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(envvar="UPCARD_PORT", min=0, max=65535, help="0 picks a free port.")
    ] = 8000,
    database: DatabaseOption = None,
    public_url: Annotated[
        str,
        Option(
            envvar="UPCARD_PUBLIC_URL",
            metavar="URL",
            help="Where players find the server. Invitations use it, and its pages are let in.",
        ),
    ] = "",
    no_registration: Annotated[
        bool,
        Option(
            "--no-registration",
            envvar="UPCARD_NO_REGISTRATION",
            help="Only `upcard accounts create` makes accounts. Guests can still play.",
        ),
    ] = False,
    no_rate_limits: Annotated[
        bool,
        Option(
            "--no-rate-limits",
            envvar="UPCARD_NO_RATE_LIMITS",
            help="For load tests: lift the per-address and per-second limits.",
        ),
    ] = False,
    trusted_proxy: Annotated[
        str,
        Option(
            envvar="UPCARD_TRUSTED_PROXY",
            metavar="ADDRESSES",
            help="Believe X-Forwarded-For and -Proto from these comma-separated addresses.",
        ),
    ] = "",
    metrics: Annotated[
        bool, Option("--metrics", envvar="UPCARD_METRICS", help="Serve Prometheus /metrics.")
    ] = False,
) -> None:
    """Host the game."""
    from upcard.server import run  # Slow to import, and the other commands do without it.

    if not host:  # As from an unset shell variable. To a socket it would mean every interface.
        raise Invalid("The host is empty. Give an address, such as 127.0.0.1.")
    settings = Settings(
        database=database_url(database),
        host=host,
        port=port,
        rate_limits=not no_rate_limits,
        trusted_proxies=_proxies(trusted_proxy),
        public_origin=public_origin(public_url) if public_url else None,
        registration=not no_registration,
        metrics=metrics,
    )
    logging.basicConfig(format="%(asctime)s %(levelname)-7s %(message)s", datefmt="%Y-%m-%d %X")
    logging.getLogger("upcard").setLevel(logging.INFO)
    run.serve(settings, _announce)


def _proxies(text: str) -> tuple[str, ...]:
    proxies = tuple(text.replace(",", " ").split())
    for proxy in proxies:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            raise Invalid(
                f"The trusted proxy {quoted(proxy)} is not an address or network."
            ) from None
    return proxies


def _announce(server: "Server") -> None:
    host, lan = server.node.settings.host, server.node.lan_origin
    is_everywhere = host in ("0.0.0.0", "::")
    print(f"Upcard is open at {origin('127.0.0.1' if is_everywhere else host, server.port)}")
    if public := server.node.settings.public_origin:
        print(f"In public:        {public}")
    elif lan:
        print(f"On your network:  {lan}")
        with suppress(UnicodeEncodeError):  # Some consoles have no block characters.
            segno.make_qr(lan).terminal(out=sys.stdout, compact=True, border=2)
    elif is_everywhere:
        print("This machine has no network address, so other devices cannot join yet.")
    else:
        print("To let phones on your Wi-Fi join, add --host 0.0.0.0")
    say(f"Saving to {server.node.database}. Ctrl+C stops the server.")
    sys.stdout.flush()
