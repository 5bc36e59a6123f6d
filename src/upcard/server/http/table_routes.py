"""The lobby's list, invitations and strategy charts."""

from io import BytesIO

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.rules.games.registry import new_game
from upcard.server import wire
from upcard.server.addresses import is_local
from upcard.server.http.exchange import json_response, node_of
from upcard.server.messages import TableSummary, table_code
from upcard.store.queries import tables

TABLES_LISTED = 50


async def open_tables(request: Request) -> Response:
    found = await node_of(request).read(tables.listed, TABLES_LISTED)
    return json_response({"tables": [TableSummary.of(table) for table in found]})


async def one_table(request: Request) -> Response:
    table = await node_of(request).read(tables.named, table_code(request.path_params["code"]))
    return json_response(TableSummary.of(table))


async def invitation(request: Request) -> Response:
    is_private = node_of(request).lan_origin is None and is_local(request.url.hostname or "")
    return json_response({"url": _invite_link(request), "this_machine_only": is_private})


async def qr_code(request: Request) -> Response:
    image = BytesIO()
    segno.make_qr(_invite_link(request)).save(image, kind="svg", light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")


async def strategy(request: Request) -> Response:
    options = wire.decode(request.query_params.get("options", "{}"))
    game = new_game(request.path_params["game"], options)
    return json_response(await node_of(request).advisor.chart(game))


def _invite_link(request: Request) -> str:
    """The host's own page may be on localhost, which would lead a guest nowhere."""
    lan = node_of(request).lan_origin
    is_host = is_local(request.url.hostname or "")
    origin = lan if lan and is_host else f"{request.url.scheme}://{request.url.netloc[:260]}"
    return f"{origin}/t/{table_code(request.path_params['code'])}"


ROUTES = [
    Route("/api/tables", open_tables),
    Route("/api/tables/{code}", one_table),
    Route("/api/tables/{code}/invite", invitation),
    Route("/api/tables/{code}/qr.svg", qr_code),
    Route("/api/strategy/{game}", strategy),
]
