from playwright.sync_api import expect

LOW = "2S 2H 10S 7H 2D 2C 3S 3H"


def test_cards_are_named_and_each_result_has_its_reason(sit):
    first, second = sit(stack="AS 7H KD 10C 9C 10H", players=2)
    first.press("Deal").says("Your turn")
    assert first.cards(first.seat(1)) == ["Ace of spades, counts 11", "7 of hearts"]
    assert first.cards(first.dealer) == ["9 of clubs", "Face-down card"]
    expect(second.button("Hit")).to_be_disabled()
    first.press("Stand")
    second.press("Stand").says("You win Your 20 beats dealer 19")
    first.says("You lose Dealer 19 beats your 18")
    expect(first.seat(1)).to_contain_text("Won 0 · Lost 1 · Pushed 0")
    expect(first.log).to_contain_text("Dealer turned over a 10♥")


def test_the_dealer_draws_at_a_pace_and_the_result_waits_for_the_last_card(sit):
    (player,) = sit(stack="10 9 2 3 4 5 6")
    player.press("Deal").says("Your turn").stop_the_clock().key("s", "Stand")
    expect(player.log).to_contain_text("has chosen to stand")
    player.page.clock.run_for(3400)
    expect(player.dealer.locator(".total")).to_have_text("Total 20")
    player.lacks("Lost 1").lacks("lost:").page.clock.run_for(100)
    player.shows("Lost 1").shows("lost:")


def test_a_double_click_is_one_move(sit):
    (player,) = sit(stack=LOW)
    player.press("Deal").says("Your turn").stop_the_clock().press("Hit")
    expect(player.log).to_contain_text("2♦")
    player.page.clock.run_for(400)  # A slow double click, with the first card already shown.
    player.button("Hit").click(force=True)
    player.page.clock.resume()
    player.press("Stand").says("Dealer 17 beats your 6")


def test_a_whole_game_by_keyboard_in_which_a_held_key_is_one_move(sit):
    (player,) = sit(stack=f"{LOW} 9 9 9 9")
    player.key("Enter", "Deal")
    expect(player.button("Hit")).to_be_enabled()
    for _ in range(3):
        player.page.keyboard.down("h")
        expect(player.log).to_contain_text("2♦")
        expect(player.button("Hit")).to_be_enabled()
    player.page.keyboard.up("h")
    player.button("Stand").focus()
    player.key("S", "Stand")
    player.says("Dealer 17 beats your 6").key("Enter", "Deal")
    player.says("Your turn").shows("Earlier hands")


def test_a_name_is_changed_without_its_letters_playing_the_hand(sit):
    first, second = sit(stack=LOW, players=2)
    first.press("Deal").says("Your turn")
    field = first.press("Settings").page.get_by_label("Your name")
    field.fill("")
    field.press_sequentially("Hush\n")
    second.says("Hush's turn")
    assert len(second.cards(second.seat(1))) == 2
    first.type("Your name", "x" * 25).press("Rename").shows("1 to 24 characters")


def test_calling_the_clock_counts_down_for_both(server, sit):
    first, second = sit(stack=LOW, players=2)
    second.press("Deal", "Call the clock").shows("Player 1 stands in")
    first.shows("You stand in").shows("is on the clock, called by Player 2")
    server.advance(30)
    second.says("Your turn")
    expect(first.log).to_contain_text("Player 1 ran out of time")


def test_after_a_dealers_blackjack_the_next_hand_comes_by_itself(server, sit):
    (player,) = sit(stack=f"9 9 A K {LOW}")
    player.press("Deal").says("Dealer's Blackjack").shows("Next hand in")
    server.advance(5)
    player.says("Your turn")
