import pytest
from playwright.sync_api import expect

from tests.browser.window import DESKTOP, HALF_WIDTH, LANDSCAPE, LAPTOP, PHONE


def test_a_bet_is_built_from_chips_typed_or_repeated(sit):
    (player,) = sit("casino", "AS 10D 6H 7C " + "10 10 10 9 " * 2)
    player.shows("Blackjack pays 3 to 2").is_accessible()
    player.press("Add $25", "Add $5", "Add $1").key("Enter", "Bet")
    player.says("Your turn")
    expect(player.seat(1).locator(".total")).to_have_text("Total 7 / 17")
    player.shows("4 of 312 dealt").press("Stand").says("Push Dealer 17 ties your 17")
    player.press("Same bet", "Stand").says("You win $31")
    player.type("Your bet", "501").press("Bet").shows("whole dollars from $5 to $500")
    player.type("Your bet", "$7").page.keyboard.press("Enter")
    player.key("s", "Stand")
    player.says("You win $7").is_accessible()


@pytest.mark.parametrize(
    ("preset", "keys", "result"),
    [
        ("Splitting", "P Split, P Split, D Double, S Stand, S Stand", "You win $20"),
        ("Split Aces", "P Split", "You break even"),
        ("Doubling", "D Double", "You win $10 Your 21 beats dealer 19"),
        ("Insurance", "I Insure, A Same bet, N Decline, S Stand", "You win $5"),
        ("Surrender", "R Surrender", "You lose $2.50"),
    ],
)
def test_each_preset_is_played_by_keys(server, window, preset, keys, result):
    player = window(server.url).press("Practice table", "Casino", preset, "Create table")
    for step in f"2 Add $5, Enter Bet, {keys}".split(", "):
        player.key(*step.split(" ", 1))
    player.says(result)


def test_the_countdown_runs_while_others_bet_and_a_reshuffle_is_announced(server, sit):
    (player,) = sit("casino", "10 10 10 10 " * 11, options={"decks": 1})
    other = server.connect().join(table=player.code)
    for _ in range(10):
        other.act("bet", 500)
        server.advance(15)
        other.act("stand")
    player.shows("Shuffle next round")
    other.act("bet", 500)
    player.shows("Shoe reshuffled").shows("Bets close in").says("Place your bet")


@pytest.mark.parametrize(
    "size", [DESKTOP, LAPTOP, HALF_WIDTH, PHONE, LANDSCAPE], ids=lambda size: size["width"]
)
def test_seven_seats_with_four_hands_each_fit(server, window, size):
    stack = " ".join(["8"] * 7 + ["6"] + ["8"] * 7 + ["10"] + ["8 8 3 2 10 A 9 K"] * 7)
    bots = server.table("casino", f"{stack} 5", players=6)
    player = window(f"{server.url}/t/{bots[0].code}", size).is_in_seat(7)
    player.type("Your bet", "100").fits().press("Bet").says("Waiting for bets")
    for bot in bots:
        bot.ok("rename", name="W" * 24)
        bot.act("bet", 12_500)
    for bot in bots:
        for move in ("split", "split", "split", "hit", "hit", "stand", "stand", "stand"):
            bot.act(move)
    player.page.reload()
    player.says("Your turn").press("Hint").shows("Dealer busts").fits()
    player.press("Split", "Split", "Split", "Hit", "Hit").says("Hand 2 of 4").fits()
    expect(player.seat(7).locator(".hand").nth(1)).to_have_attribute("aria-current", "true")
    player.press("Stand", "Stand", "Stand").says("You lose $400").fits().is_accessible()
    expect(player.seat(7).locator(".hand-line").last).to_contain_text("18 v 21")
