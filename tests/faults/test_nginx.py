"""The deployment in docs/nginx.conf, through real nginx and real TLS."""

import json
from contextlib import ExitStack, closing

import httpx
import pytest
from websocket import WebSocketBadStatusException

from tests.conftest import require
from tests.faults.nginx import PROGRAM, Nginx
from upcard.server.limits import Limits, Rate

ADDRESSES = [f"127.0.0.{number}" for number in range(2, 40)]
POLLING = "/socket.io/?EIO=4&transport=polling"
ONE_TABLE_EACH = Limits(tables=Rate(1, 1))


@pytest.fixture
def nginx_before(tmp_path):
    require(PROGRAM, "nginx")
    with ExitStack() as stack:
        yield lambda *nodes: stack.enter_context(closing(Nginx(tmp_path, *nodes)))


@pytest.fixture
def nodes(launch, postgres):
    database = postgres.new_database()
    return [launch(database, "--trusted-proxy", "127.0.0.1", "--metrics") for _ in range(2)]


@pytest.fixture
def nginx(nginx_before, start, sqlite_url):
    node = start(sqlite_url, trusted_proxies=("127.0.0.1",), limits=ONE_TABLE_EACH)
    return nginx_before(node, node)


def one_player_on_each(nginx, nodes):
    """By node, an address that nginx sends there and a player who connected from it."""
    found = {}
    for address in ADDRESSES:
        player = nginx.connect(address)
        for node in nodes:
            if node not in found and "upcard_connections 1.0" in node.get("/metrics").text:
                found[node] = address, player
        if len(found) == len(nodes):
            return [found[node] for node in nodes]
    pytest.fail("nginx sent every address to the same node.")


def test_a_hand_is_played_over_wss_on_two_nodes_and_outlives_one(nginx_before, nodes):
    nginx = nginx_before(*nodes)
    (address, first), (_, second) = one_player_on_each(nginx, nodes)
    code = first.ok("create", game="classic", stack="10 10 10 7 10 8")["table"]
    first.join(table=code)
    second.join(table=code)
    first.act("deal")
    first.act("stand")
    second.sees(lambda view: view["turn"] == 1)

    nodes[0].kill()
    first = nginx.connect(address).join(table=code, key=first.key)
    second.act("stand")
    view = first.sees(lambda view: view["phase"] == "settled")
    assert view["you"]["seat"] == 0
    assert [seat["hands"][0]["outcome"] for seat in view["seats"]] == ["win", "lose"]


def test_polling_stays_on_one_node_and_metrics_are_hidden(nginx_before, nodes):
    nginx = nginx_before(*nodes)
    for address in ADDRESSES[:4]:
        session = json.loads(nginx.request("GET", POLLING, address).text[1:])["sid"]
        path = f"{POLLING}&sid={session}"
        assert nginx.request("POST", path, address, content="40").status_code == 200
        assert nginx.request("GET", path, address).text.startswith("40")

    assert [node.get("/metrics").status_code for node in nodes] == [200, 200]
    for path in "/metrics", "/metrics/", "/%6detrics":
        assert nginx.request("GET", path).status_code == 404


def test_links_lead_to_https(nginx):
    code = nginx.connect().ok("create", game="classic")["table"]
    invitation = nginx.request("GET", f"/api/tables/{code}/invite").json()
    assert invitation["url"] == f"{nginx.url}/t/{code}"
    plain = httpx.get(f"http://127.0.0.1:{nginx.plain_port}/t/{code}", trust_env=False)
    assert plain.headers["location"] == f"https://127.0.0.1/t/{code}"


def test_only_the_sites_own_origin_is_let_in(nginx):
    assert nginx.request("GET", "/api/tables", headers={"origin": nginx.url}).status_code == 200
    for origin in "https://elsewhere.example", nginx.url.replace("https", "http"):
        assert nginx.request("GET", "/api/tables", headers={"origin": origin}).status_code == 403
        with pytest.raises(WebSocketBadStatusException, match="403"):
            nginx.connect(origin=origin)


def test_behind_a_trusted_proxy_each_client_has_its_own_limits(nginx):
    nginx.connect("127.0.0.2").ok("create", game="classic")
    nginx.connect("127.0.0.3").ok("create", game="classic")
    in_disguise = nginx.connect("127.0.0.2", headers={"X-Forwarded-For": "127.0.0.4"})
    assert in_disguise.refusal("create", game="classic")["code"] == "rate_limited"


def test_an_undeclared_proxy_is_not_believed(nginx_before, start, sqlite_url):
    node = start(sqlite_url, limits=ONE_TABLE_EACH)
    nginx = nginx_before(node, node)
    code = nginx.connect("127.0.0.2").ok("create", game="classic")["table"]
    assert nginx.connect("127.0.0.3").refusal("create", game="classic")["code"] == "rate_limited"
    assert nginx.request("GET", f"/api/tables/{code}/invite").json()["url"].startswith("http://")
