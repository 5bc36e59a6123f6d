"""The retired shuffles with which past hands are checked."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.server.http.exchange import json_response, node_of
from upcard.store.queries import shuffles


async def retired_shuffle(request: Request) -> Response:
    commitment = request.path_params["commitment"]
    return json_response(await node_of(request).read(shuffles.retired, commitment))


ROUTES = [Route("/api/shuffles/{commitment}", retired_shuffle)]
