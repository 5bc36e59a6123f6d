"""What a player sees of the host's settings and commands, and of a database in trouble."""

from playwright.sync_api import expect

from tests.deploy.proxies import without_host
from tests.faults.test_frozen_database import COMMITTING, commits_held
from tests.support.commands import printed
from tests.support.servers import PASSWORD, eventually


def test_the_page_finds_out_that_a_move_in_doubt_was_not_made(start, postgres, sit):
    server = start(postgres.new_database())
    (player,) = sit(stack="2 5 2 9 3 3", at=server)
    player.press("Deal").says("Your turn")
    with commits_held(server) as admin:
        player.press("Hit")
        backend = eventually(lambda: admin.execute(COMMITTING).fetchone())
        admin.execute("SELECT pg_terminate_backend(%s)", backend)
        player.shows("cannot tell yet whether your Hit was saved")
    player.shows("Your Hit was not made").says("Your turn")
    assert len(player.cards(player.seat(1))) == 2


def test_without_registration_the_page_offers_only_signing_in(start, sqlite_url, window):
    server = start(sqlite_url, registration=False)
    printed("accounts", "create", "north", "--database", sqlite_url, typed=PASSWORD)
    page = window(server.url).press("Sign in").shows("ask whoever runs this server")
    expect(page.button("Register")).to_have_count(0)
    page.page.keyboard.press("Escape")
    page.sign_in("north")


def test_a_restart_and_a_closed_table_are_explained(server, sit, sqlite_url):
    (player,) = sit()
    server.stop()
    player.shows("will be back. Your seat is kept.")
    server.start()
    player.says("Ready to deal")
    printed("tables", "close", player.code, "--database", sqlite_url)
    server.run(server.node.feed.poll())
    player.shows("has closed the table")


def test_behind_a_proxy_that_changes_host_the_page_names_the_cure(server, window, tmp_path):
    with without_host(tmp_path, server) as proxy:
        page = window(f"http://127.0.0.1:{proxy.plain_port}")
        page.shows("must pass the Host header on unchanged").shows("--public-url")
