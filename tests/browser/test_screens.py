"""The most crowded state of each page, at every size of screen."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.window import PHONE, SCREENS, WITH_KEYBOARD

LONG_NAMES = [
    "W" * 24,
    "Maximiliana Featherstone",
    "Wilhelmina Worthington 3",
    "Александра Константиновн",
    "M" * 24,
    "Bartholomew Montgomery X",
]


def last_to_play(server, window, others):
    """A window with a pair of 8s, after the others have each split theirs into four hands."""
    seats = others + 1
    stack = " ".join(["8"] * seats + ["6"] + ["8"] * seats + ["10"] + ["8 8 3 2 10 A 9 K"] * seats)
    rivals = server.table("casino", f"{stack} 5", players=others)
    player = window(f"{server.url}/t/{rivals[0].code}").is_in_seat(seats).rename("Q" * 24)
    for rival, name in zip(rivals, LONG_NAMES, strict=False):
        rival.ok("rename", name=name)
        rival.act("bet", 12_500)
    player.shows("Bets close in").type("Your bet", "100").fits_every_screen()
    player.press("Bet").says("turn")
    url = player.page.url
    player.page.goto("about:blank")  # Drawing all their moves would only slow the test.
    for rival in rivals:
        for move in ("split", "split", "split", "hit", "hit", "stand", "stand", "stand"):
            rival.act(move)
    player.page.goto(url)
    return player.says("Your turn")


@pytest.mark.parametrize("others", [2, 6])
def test_a_casino_table_where_everyone_has_four_hands(server, window, others):
    player = last_to_play(server, window, others)
    own = player.seat(others + 1)
    player.press("Split", "Split", "Split", "Hit", "Hit").says("Hand 2 of 4").fits_every_screen()
    expect(own.locator(".hand").nth(1)).to_have_attribute("aria-current", "true")
    player.press("Hint").shows("See it on the chart").fits_every_screen()
    player.press("Stand", "Stand", "Stand").says("You lose $400").fits_every_screen()
    expect(own.locator(".hand-line").last).to_contain_text("18 v 21")
    player.is_accessible()


def test_an_ordinary_casino_round(server, sit):
    (player,) = sit("casino", "6 K A 9 10 5 7 K 7 7 9 Q")
    player.press("Add $25", "Add $5", "Add $5").fits_every_screen()
    expect(player.seat(1).locator(".stack-draft [data-chip]")).to_have_count(3)
    others = [server.connect().join(table=player.code, name=n) for n in ("North", "East", "West")]
    for other, cents in zip(others, (2500, 13_000, 500), strict=True):
        other.act("bet", cents)
    player.press("Bet").says("Your turn").fits_every_screen()
    player.press("Double")
    others[0].sees(lambda view: view["turn"] == 1)
    others[0].act("stand")
    others[2].act("hit")
    player.says("You win $70").fits_every_screen()


def test_a_classic_hand_of_nine_cards(sit):
    first, second = sit(stack="2 2 10 9 9 K 2 2 3 3 A A A", players=2)
    second.rename(LONG_NAMES[1])
    first.rename(LONG_NAMES[0]).press("Deal", *["Hit"] * 7, "Hint")
    expect(first.seat(1).locator(".card")).to_have_count(9)
    first.shows("See it on the chart").fits_every_screen().press("Stand")
    second.press("Stand")
    first.says("You lose").fits_every_screen()


def test_a_duel(sit):
    first, second = sit("duel", "2 3 10 9 2 2 3 1 1 4", players=2)
    second.rename(LONG_NAMES[1])
    first.rename(LONG_NAMES[0]).fits_every_screen().press("New Round", *["Hit"] * 6, "Hint")
    first.shows("See it on the chart").fits_every_screen().press("Stay")
    second.press("Stay")
    first.says("wins").fits_every_screen()


def test_the_lobby_shows_play_without_scrolling(server, window):
    server.connect().join(game="casino", name=LONG_NAMES[1])
    lobby = window(server.url).shows(LONG_NAMES[1]).fits_every_screen()
    for size in SCREENS.values():
        expect(lobby.resize(size).button("Play")).to_be_in_viewport(ratio=1)
    lobby.press("Private table").fits_every_screen()


def test_the_guided_hand(server, window):
    newcomer = window(f"{server.url}/learn").press("Deal").shows("The coach says")
    for size in SCREENS.values():
        expect(newcomer.resize(size).fits().button("Hit")).to_be_in_viewport(ratio=1)


def test_the_profile_and_its_replay(start, sqlite_url, window):
    server = start(sqlite_url, random=Random(2))
    account = server.connect().join(game="casino", token=server.register(LONG_NAMES[0]))
    account.act("bet", 12_500)
    assert account.act("stand")["phase"] == "settled"
    account.ok("leave")
    player = window(f"{server.url}/profile").sign_in(LONG_NAMES[0])
    player.shows("Replay").fits_every_screen()
    player.press("Replay", *["Next"] * 5).shows("Stand was right").fits_every_screen()
    player.page.goto(f"{server.url}/leaderboard")
    player.shows("Classic").fits_every_screen()


def test_a_games_night_with_its_notices_menus_and_podium(server, sit):
    (host,) = sit(stack="K Q 10 8 10 9")
    host.fits_every_screen()
    friend = server.connect().join(table=host.code, name=LONG_NAMES[1])
    friend.ok("say", text="Shall we play one round, and see who is best?")
    host.press("Settings").shows("Four-colour deck").fits_every_screen().press("Close")
    host.press("Invite").shows("Copy link").fits_every_screen().press("Close")
    host.press("Host", "Start a match…").type("Rounds", "1").press("Start the match")
    host.press("Deal").says("Your turn").press("Host", "Lock the table")
    host.shows("locked the table").fits_every_screen().press("Stand")
    friend.sees(lambda view: view["turn"] == 1)
    friend.act("stand")
    host.shows("Play again").fits_every_screen()


@pytest.mark.parametrize(
    ("game", "menu", "field"),
    [
        ("casino", [], "Your bet"),
        ("duel", [], "Your offer"),
        ("casino", [], "What should we call you?"),
        ("casino", ["Chat"], "Message"),
        ("casino", ["Settings"], "Your name"),
    ],
)
def test_typing_with_the_keyboards_height_taken_away(server, window, game, menu, field):
    (host,) = server.table(game)
    player = window(f"{server.url}/t/{host.code}", PHONE).is_in_seat(2).press(*menu)
    # The felt may shrink past reading until the keyboard goes, but nothing may be clipped.
    player.type(field, "25").fits_every_screen(WITH_KEYBOARD, least_font=0)
    for size in WITH_KEYBOARD.values():
        typed_in = player.resize(size).page.get_by_label(field, exact=True)
        expect(typed_in).to_be_focused()
        expect(typed_in).to_be_in_viewport(ratio=1)


def test_a_television_shows_the_table_the_standings_and_the_invitation(server, window):
    players = server.table("casino", "10 K 10 A 10 Q 6 5 9 10 7 4 J 9", players=6)
    for player, name in zip(players, LONG_NAMES, strict=True):
        player.ok("rename", name=name)
    code = players[0].code
    television = window(f"{server.url}/tv/{code}").shows("Scan to join").is_accessible()
    assert players[0].sync().view["seats"][6] is None
    players[0].ok("start", rounds=3)
    for player in players:
        player.act("bet", 2500)
    television.shows("Round 1 of 3")
    expect(television.page.get_by_label("Standings").get_by_role("listitem")).to_have_count(6)
    wide = {name: SCREENS[name] for name in ("monitor", "monitor at 200%", "laptop", "tablet")}
    television.fits_every_screen(wide)
    expect(television.page.get_by_alt_text("QR code")).to_be_in_viewport(ratio=1)
