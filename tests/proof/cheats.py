"""Ways to make a real server cheat. Each takes pytest's monkeypatch."""

from msgspec.structs import replace

from upcard.rules.shoe import Shoe
from upcard.table import shuffles
from upcard.table.commands.cutting import Cut


def swap_two_cards(patch):
    honest = Shoe.shuffled

    def shuffled(shoe, shuffle):
        shoe, shuffle = honest(shoe, shuffle)
        cards = list(shoe.cards)
        other = next(at for at in range(20, 52) if cards[at] != cards[2])
        cards[2], cards[other] = cards[other], cards[2]
        return replace(shoe, cards=tuple(cards)), shuffle

    patch.setattr(Shoe, "shuffled", shuffled)


def change_the_secret(patch):
    honest = shuffles.view

    def view(table):
        shown = honest(table)
        if shown and shown.previous:
            return replace(shown, previous=replace(shown.previous, secret="0" * 64))
        return shown

    patch.setattr(shuffles, "view", view)


def drop_a_cut(patch):
    patch.setattr(Cut, "apply", lambda _, table, now: table)


def skip_a_card(patch):
    """Burns a card between rounds, and counts it as dealt, so that each round alone looks right."""
    honest = Shoe.with_round_discarded
    patch.setattr(
        Shoe, "with_round_discarded", lambda shoe: honest(shoe.draw()[1] if shoe.dealt else shoe)
    )
