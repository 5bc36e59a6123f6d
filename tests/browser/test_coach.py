from playwright.sync_api import expect

from tests.browser.window import PHONE


def test_a_hint_has_a_bar_for_each_play_the_chances_and_a_reason(sit):
    (player,) = sit(stack="10 6 10 7 2")
    hint = player.press("Deal", "Hint").page.get_by_role("region", name="Hint")
    expect(hint.get_by_role("listitem")).to_have_text(["Hit\u22120.507", "Stand\u22120.543"])
    expect(hint).to_contain_text("Next card busts you: ")
    player.is_accessible().press("Hit")
    expect(hint).to_have_count(0)


def test_coach_me_points_out_a_mistake_and_keeps_the_accuracy(sit):
    (player,) = sit(stack="10 6 10 7  10 10 10 7")
    player.page.get_by_label("Coach me").check()
    player.press("Deal", "Stand").shows("Hit was better. Stand cost 3.6%").shows("0 of 1")
    player.press("Deal", "Stand").shows("Accuracy 50%: 1 of 2")
    player.lacks("was better")


def test_a_mistake_is_not_left_up_over_a_hand_that_someone_else_deals(server, sit):
    (player,) = sit(stack="10 6 9 9 10 7  10 7 9 9 7 10")
    other = server.connect().join(table=player.code)
    player.page.get_by_label("Coach me").check()
    player.press("Deal", "Stand").shows("Hit was better").says("Player 2's turn")
    other.act("stand")
    other.act("deal")
    player.says("Your turn").lacks("was better")


def test_the_chart_is_the_tables_own(sit):
    (player,) = sit(options={"aces": "flexible"})
    player.press("Strategy chart").shows("4.7997%").is_accessible()
    (duellist,) = sit("duel", size=PHONE)
    duellist.press("Log", "Strategy chart").shows("12.0259%").is_accessible()


def test_the_maker_of_a_table_can_turn_the_coach_off(server, window):
    player = window(server.url).press("Practice table", "Push")
    player.page.get_by_label("Allow the coach").uncheck()
    player.press("Create table", "Deal").says("Your turn").shows("The coach is off")
    expect(player.button("Hint")).to_have_count(0)
