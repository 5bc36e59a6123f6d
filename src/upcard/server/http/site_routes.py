"""What the page asks about the server as it starts."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from upcard.server.http.exchange import json_response, node_of


async def site(request: Request) -> Response:
    """The page posts this, so that the browser sends `Origin` and a faulty proxy shows at once."""
    return json_response({"registration": node_of(request).settings.registration})


ROUTES = [Route("/api/site", site, methods=["GET", "POST"])]
